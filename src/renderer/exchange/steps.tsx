import './exchange.css'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Mishap } from '../../shared/exchange-view.ts'
import type { Worded } from '../../shared/worded.ts'
import { useWordsOf } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Heading } from '../primitives/Heading.tsx'
import { useExchangeWords } from './wording.ts'

/** Made anew for each title, so that a second press does not land on the next step's button. */
export function Step({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div key={title} className="exchange settling">
      <Heading>{title}</Heading>
      {children}
    </div>
  )
}

export function Working({ title, percent, onStop }: { title: string; percent?: number; onStop: () => unknown }) {
  const t = useExchangeWords()
  return (
    <Step title={title}>
      {percent !== undefined && (
        <label>
          {t.importing.percent(percent)}
          <progress max={100} value={percent} />
        </label>
      )}
      <p>{t.canLeave}</p>
      <div className="buttons">
        <Button icon={X} onPress={onStop}>
          {t.stop}
        </Button>
      </div>
    </Step>
  )
}

export function Cause({ cause }: { cause: Worded }) {
  return <p className="problem">{useWordsOf(cause)}</p>
}

interface UnfinishedProps {
  shown: Mishap | { step: 'stopping' }
  words: { stopped: string; failed: string }
  /** The way to start again. */
  children: ReactNode
}

export function Unfinished({ shown, words, children }: UnfinishedProps) {
  const { stopping } = useExchangeWords()
  if (shown.step === 'stopping') return <Step title={stopping} />
  return (
    <Step title={words[shown.step]}>
      {shown.step === 'failed' && <Cause cause={shown.cause} />}
      {children}
    </Step>
  )
}
