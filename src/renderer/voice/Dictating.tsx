import './voice.css'
import { Check, Download, Mic } from 'lucide-react'
import { useStore } from 'zustand'
import type { SpeechModelStatus } from '../../shared/dictation-view.ts'
import type { VoiceWords } from '../../shared/messages/voice.ts'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { isInBrowser, operatingSystem } from './computer.ts'
import type { Dictation, Outcome } from './dictation.ts'
import { useVoiceWords } from './wording.ts'

/** The meter is empty this far below the loudest sound there can be. */
const METER_DECIBELS = 60

export function SpeakButton({ dictation }: { dictation: Dictation }) {
  const t = useVoiceWords()
  const isOn = useStore(dictation.state, ({ phase }) => phase === 'opening' || phase === 'listening')
  return (
    <span className="speak">
      <Button icon={isOn ? Check : Mic} isCurrent={isOn} onPress={isOn ? dictation.stop : dictation.start}>
        {isOn ? t.done : t.speak}
      </Button>
    </span>
  )
}

/** What the microphone is doing, or how it went. `whenHeard` replaces the usual next step. */
export function DictationStatus({ dictation, whenHeard }: { dictation: Dictation; whenHeard?: string }) {
  const t = useVoiceWords()
  const { phase, loudness, outcome } = useStore(dictation.state)
  const model = useView((view) => view.dictation.model)
  const ending = outcome && (outcome === 'heard' && whenHeard ? whenHeard : inWords(outcome, model, t))
  const words = phase === 'idle' ? ending : t.phases[phase]

  return (
    <div className="dictation" data-shown={words !== null}>
      <p aria-live="polite">{words}</p>
      {phase === 'listening' && (
        <meter aria-label={t.level} value={Math.max(0, 1 + (20 * Math.log10(loudness)) / METER_DECIBELS)} />
      )}
      {outcome === 'noModel' && (model.phase === 'missing' || model.phase === 'failed') && (
        <Button icon={Download} onPress={() => run('dictation.fetch', {})}>
          {t.model.fetch}
        </Button>
      )}
    </div>
  )
}

function inWords(outcome: Outcome, model: SpeechModelStatus, t: VoiceWords): string {
  if (outcome === 'refused') return `${t.refused} ${t.allowIn[isInBrowser() ? 'browser' : operatingSystem()]}`
  if (outcome !== 'noModel') return t.outcomes[outcome]
  return model.phase === 'fetching' ? t.model.fetching(model.percent) : t.model[model.phase]
}
