import { useId } from 'react'
import { SPEECH_SPEEDS, type Settings } from '../../shared/settings.ts'
import type { ViewState } from '../../shared/view-state.ts'
import { run, useView, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Choice } from '../primitives/Choice.tsx'
import { messageDictation } from './dictation.ts'
import { samplePassages } from './passages.ts'
import { read, stopReading } from './reading.ts'
import { ReadingProblem } from './ReadingProblem.tsx'
import { useVoiceWords } from './wording.ts'

/** She hears what she has chosen, or learns at once that the computer has no voice. */
async function change(id: string, changes: Partial<Settings>): Promise<void> {
  if (!(await run('settings.change', changes))) return
  if (changes.readsReplies === false) stopReading()
  else await read(id, samplePassages(useWindow.getState().view as ViewState))
}

export function VoiceSettings() {
  const t = useVoiceWords()
  const { speechSpeed, readsReplies } = useView(({ settings }) => settings)
  const id = useId()

  return (
    <>
      <Choice
        label={t.automatic}
        options={['no', 'yes'] as const}
        value={readsReplies ? 'yes' : 'no'}
        nameOf={(answer) => t.answers[answer]}
        onChange={(answer) => change(id, { readsReplies: answer === 'yes' })}
      />
      <Choice
        label={t.speed}
        options={SPEECH_SPEEDS}
        value={speechSpeed}
        nameOf={(speed) => t.speeds[speed]}
        onChange={(speed) => change(id, { speechSpeed: speed })}
      />
      <ReadingProblem id={id} />
    </>
  )
}

/** The same choices, under the help that tells of them. */
export function VoiceOffers() {
  const t = useVoiceWords().offers
  const { speechSpeed, readsReplies } = useView(({ settings }) => settings)
  const isSlow = speechSpeed === 'slow'
  const id = useId()

  return (
    <>
      <Button onPress={messageDictation.start}>{t.dictate}</Button>
      <Button onPress={() => change(id, { readsReplies: !readsReplies })}>
        {readsReplies ? t.stopReading : t.startReading}
      </Button>
      <Button onPress={() => change(id, { speechSpeed: isSlow ? 'normal' : 'slow' })}>
        {isSlow ? t.usual : t.slower}
      </Button>
      <ReadingProblem id={id} />
    </>
  )
}
