import { Bell } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import type { Finding } from '../../shared/checkup-view.ts'
import { checkupMessages } from '../../shared/messages/checkup.ts'
import { run, useWordsOf } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Choice } from '../primitives/Choice.tsx'
import { chime } from '../rings/chime.ts'
import { useVoiceWords } from '../voice/wording.ts'

/** No program can tell whether a sound reached her, so she is asked. */
export function ChimeTest({ finding }: { finding: Finding | undefined }) {
  const t = useWordsOf(checkupMessages)
  const { answers } = useVoiceWords()
  const [hasPlayed, setPlayed] = useState(false)
  const stop = useRef<() => void>(null)
  useEffect(() => () => stop.current?.(), [])

  function play(): void {
    stop.current?.()
    stop.current = chime()
    setPlayed(true)
  }

  async function answer(given: 'yes' | 'no'): Promise<void> {
    stop.current?.()
    await run('checkup.sound', { chime: given === 'yes' })
  }

  return (
    <>
      <div className="buttons">
        <Button icon={Bell} look={hasPlayed ? 'plain' : 'primary'} onPress={play}>
          {t.playChime}
        </Button>
      </div>
      {hasPlayed && (
        <Choice
          label={t.heard}
          options={['yes', 'no'] as const}
          value={finding?.grade === 'good' ? 'yes' : finding?.grade === 'notWorking' ? 'no' : null}
          nameOf={(option) => answers[option]}
          onChange={answer}
        />
      )}
    </>
  )
}
