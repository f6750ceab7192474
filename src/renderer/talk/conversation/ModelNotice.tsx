import { Download, RotateCcw } from 'lucide-react'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'

/** Loading takes moments and needs nothing from her, so only a download or a failure is shown. */
export function ModelNotice() {
  const t = useCatalogue()
  const status = useView((view) => view.models)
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
          {t.models.fetching(status.percent, status.megabytes)}
          <progress max={100} value={status.percent} />
        </label>
      )
    case 'preparing':
      return <p className="banner">{t.models.preparing}</p>
    case 'failed':
      return (
        <div className="banner" role="alert">
          <p>{t.models.problems[status.problem]}</p>
          <Button icon={RotateCcw} look="primary" onPress={fetch}>
            {t.conversation.tryAgain}
          </Button>
        </div>
      )
    default:
      return null
  }
}
