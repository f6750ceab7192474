import { useEffect, useState } from 'react'
import { DictationStatus, SpeakButton } from './Dictating.tsx'
import { createDictation } from './dictation.ts'
import { samplePassages } from './passages.ts'
import { ReadAloud } from './ReadAloud.tsx'
import { useVoiceWords } from './wording.ts'

/** A try-out of the microphone and the voice. What is said here is shown, and kept nowhere. */
export function VoiceTest() {
  const t = useVoiceWords()
  const [dictation] = useState(createDictation)
  const [heard, setHeard] = useState('')

  useEffect(() => dictation.onWords(setHeard), [dictation])
  useEffect(() => () => void dictation.stop(), [dictation])

  return (
    <>
      <div className="voice-test">
        <h3>{t.test.microphone}</h3>
        <p>{t.test.instruction}</p>
        <SpeakButton dictation={dictation} />
        <DictationStatus dictation={dictation} whenHeard={t.test.works} />
        {heard && <p>{t.test.heard(heard)}</p>}
      </div>
      <div className="voice-test">
        <h3>{t.test.voice}</h3>
        <p>{t.sample}</p>
        <ReadAloud id="sample" passages={samplePassages} />
      </div>
    </>
  )
}
