import './Talk.css'
import { useView } from '../connection/store.ts'
import { Cards } from './columns/Cards.tsx'
import { KeyPoints } from './columns/KeyPoints.tsx'
import { Today } from './columns/Today.tsx'
import { Conversation } from './conversation/Conversation.tsx'
import { Panes, usePane } from './Panes.tsx'

/** The side columns fill space that is kept for them from the start, so the conversation never moves. */
export function Talk({ isBehind }: { isBehind: boolean }) {
  const stage = useView((view) => view.stage)
  // A new conversation has no key points, so Today has their column until she writes.
  const isFresh = useView(({ transcript }) => transcript.order.length === 0)
  const pane = usePane()
  const isAlone = useView(({ settings }) => settings.columns === 'never')

  return (
    <div className="talk" data-stage={stage} data-pane={pane} data-alone={isAlone} inert={isBehind}>
      <Panes />
      {stage === 3 ? <Cards /> : !isAlone && <Today />}
      {stage === 3 && isFresh ? <Today /> : stage > 1 && <KeyPoints />}
      <Conversation />
    </div>
  )
}
