import { useCatalogue, useView, useWindow, type Pane } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'

const PANES: Pane[] = ['conversation', 'keyPoints', 'cards']

/** The column in front. One that she has since turned off gives way to the conversation. */
export function usePane(): Pane {
  const stage = useView((view) => view.stage)
  return useWindow(({ pane }) => (PANES.indexOf(pane) < stage ? pane : 'conversation'))
}

/** Chooses between the columns where there is no room for them all. */
export function Panes({ onChosen }: { onChosen?: () => void }) {
  const t = useCatalogue()
  const stage = useView((view) => view.stage)
  const inFront = usePane()
  const isTalking = useWindow(({ page }) => page === 'talk')
  if (stage === 1) return null

  function choose(pane: Pane): void {
    useWindow.setState({ page: 'talk', pane })
    onChosen?.()
  }

  return (
    <nav className="panes" aria-label={t.bar.columns}>
      {PANES.slice(0, stage).map((pane) => (
        <Button key={pane} isCurrent={isTalking && pane === inFront} onPress={() => choose(pane)}>
          {t[pane].heading}
        </Button>
      ))}
    </nav>
  )
}
