import { Undo2 } from 'lucide-react'
import type { ModelErrand } from '../../shared/model-files-view.ts'
import { run } from '../connection/store.ts'
import { Cause, Step, Working } from '../exchange/steps.tsx'
import { useExchangeWords } from '../exchange/wording.ts'
import { Button } from '../primitives/Button.tsx'
import { useModelWords } from './wording.ts'

export function BackToModels({ onPress }: { onPress: () => unknown }) {
  return (
    <div className="buttons">
      <Button icon={Undo2} onPress={onPress}>
        {useModelWords().back}
      </Button>
    </div>
  )
}

export function Errand({ errand }: { errand: ModelErrand }) {
  const t = useModelWords()
  const { stopping } = useExchangeWords()
  const back = <BackToModels onPress={() => run('models.dismiss', {})} />

  switch (errand.step) {
    case 'taking':
    case 'giving':
    case 'trying':
    case 'mending':
      return <Working title={t.working[errand.step]} percent={errand.percent} onStop={() => run('models.stop', {})} />
    case 'stopping':
      return <Step title={stopping} />
    case 'stopped':
    case 'usual':
      return <Step title={t[errand.step]}>{back}</Step>
    case 'mended':
      return <Step title={t.mended(errand.ids.join(', '))}>{back}</Step>
    case 'failed':
      return (
        <Step title={t.failed}>
          <Cause cause={errand.cause} />
          {back}
        </Step>
      )
    case 'taken':
    case 'chosen':
      return (
        <Step title={errand.step === 'chosen' ? t.chosen(errand.name) : t.taken}>
          <p>{t.canUnplug}</p>
          {back}
        </Step>
      )
    case 'given':
      return (
        <Step title={t.given}>
          <p>{t.givenTo(errand.folder, errand.ids.join(', '))}</p>
          {errand.leftOut && <p>{t.leftOut(errand.leftOut)}</p>}
          <p>{t.thenTake}</p>
          {back}
        </Step>
      )
  }
}
