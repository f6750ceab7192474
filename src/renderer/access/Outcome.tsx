import { withHelperNamed } from '../../shared/helper.ts'
import { useView } from '../connection/store.ts'
import { useAccessWords } from './wording.ts'

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' })

/** Stands below the controls, so that they do not move when it comes. */
export function Outcome() {
  const t = useAccessWords()
  const settings = useView((view) => view.settings)
  const { isBusy, outcome } = useView((view) => view.access)

  return (
    <div role="status">
      {isBusy && <p>{t.busy}</p>}
      {outcome && (
        <b className={'problem' in outcome ? 'problem' : undefined} ref={bringIntoView}>
          {withHelperNamed('done' in outcome ? t.done[outcome.done] : t.problems[outcome.problem], settings)}
        </b>
      )}
    </div>
  )
}
