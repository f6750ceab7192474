import './Talk.css'
import { useCatalogue, useView, useWindow, type Pane } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Cards } from './columns/Cards.tsx'
import { KeyPoints } from './columns/KeyPoints.tsx'
import { Today } from './columns/Today.tsx'
import { Conversation } from './conversation/Conversation.tsx'

const PANES: Pane[] = ['conversation', 'keyPoints', 'cards']

/** The side columns fill space that is kept for them from the start, so the conversation never moves. */
export function Talk({ isBehind }: { isBehind: boolean }) {
  const t = useCatalogue()
  const stage = useView((view) => view.stage)
  // A new conversation has no key points, so Today has their column until she writes.
  const isFresh = useView(({ transcript }) => transcript.order.length === 0)
  const pane = useWindow((state) => state.pane)

  return (
    <div className="talk" data-stage={stage} data-pane={pane} inert={isBehind}>
      <nav className="panes" aria-label={t.bar.columns}>
        {PANES.slice(0, stage).map((name) => (
          <Button key={name} isCurrent={name === pane} onPress={() => useWindow.setState({ pane: name })}>
            {t[name].heading}
          </Button>
        ))}
      </nav>
      {stage === 3 ? <Cards /> : <Today />}
      {stage === 3 && isFresh ? <Today /> : stage > 1 && <KeyPoints />}
      <Conversation />
    </div>
  )
}
