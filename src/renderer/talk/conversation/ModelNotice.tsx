import { Check, Download, RotateCcw } from 'lucide-react'
import { withHelperNamed } from '../../../shared/helper.ts'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { ModelsButton } from '../../model-files/ModelsButton.tsx'
import { useModelWords } from '../../model-files/wording.ts'
import { Button } from '../../primitives/Button.tsx'
import { useTimeLeft } from '../../set-up/time-left.ts'

export function ModelNotice({ offersStick = true }: { offersStick?: boolean }) {
  return (
    <>
      <GoneFile />
      <Readiness offersStick={offersStick} />
    </>
  )
}

/** Loading takes moments and needs nothing from her, so only a download or a failure is shown. */
function Readiness({ offersStick }: { offersStick: boolean }) {
  const t = useCatalogue()
  const status = useView((view) => view.models)
  const settings = useView((view) => view.settings)
  const timeLeft = useTimeLeft()
  const { useStick } = useModelWords()
  const fetch = () => run('models.fetch', {})
  const stick = offersStick && <ModelsButton>{useStick}</ModelsButton>

  switch (status.phase) {
    case 'missing':
      return (
        <div className="banner wordy">
          <p>{t.models.missing}</p>
          <Button icon={Download} look="primary" onPress={fetch}>
            {t.models.fetch}
          </Button>
          {stick}
        </div>
      )
    case 'fetching':
      return (
        <label className="banner">
          {t.models.fetching(status.percent, status.megabytes)}. {timeLeft}
          <progress max={100} value={status.percent} />
        </label>
      )
    case 'preparing':
      return <p className="banner">{t.models.preparing}</p>
    case 'failed':
      return (
        <div className="banner wordy" role="alert">
          <p>{withHelperNamed(t.models.problems[status.problem], settings)}</p>
          {status.problem !== 'cannotRun' && status.problem !== 'forbidden' && (
            <Button icon={RotateCcw} look="primary" onPress={fetch}>
              {t.conversation.tryAgain}
            </Button>
          )}
          {status.problem !== 'cannotRun' && stick}
        </div>
      )
    default:
      return null
  }
}

function GoneFile() {
  const t = useModelWords()
  const { chosen, chatting } = useView((view) => view.modelFiles)
  if (!chosen?.isGone) return null
  return (
    <div className="banner" role="status">
      <p>
        {t.gone(chosen.name)} {chatting && t.wentBack}
      </p>
      <Button icon={Check} onPress={() => run('models.choose', { file: null })}>
        {t.keepUsual}
      </Button>
    </div>
  )
}
