import { Download, RotateCcw } from 'lucide-react'
import { withHelperNamed } from '../../../shared/helper.ts'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'
import { useTimeLeft } from '../../set-up/time-left.ts'

/** Loading takes moments and needs nothing from her, so only a download or a failure is shown. */
export function ModelNotice() {
  const t = useCatalogue()
  const status = useView((view) => view.models)
  const settings = useView((view) => view.settings)
  const timeLeft = useTimeLeft()
  const fetch = () => run('models.fetch', {})

  switch (status.phase) {
    case 'missing':
      return (
        <div className="banner">
          <p>{t.models.missing}</p>
          <Button icon={Download} look="primary" onPress={fetch}>
            {t.models.fetch}
          </Button>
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
        <div className="banner" role="alert">
          <p>{withHelperNamed(t.models.problems[status.problem], settings)}</p>
          {status.problem !== 'cannotRun' && (
            <Button icon={RotateCcw} look="primary" onPress={fetch}>
              {t.conversation.tryAgain}
            </Button>
          )}
        </div>
      )
    default:
      return null
  }
}
