import { Leaf, TriangleAlert } from 'lucide-react'
import { isShared, isShut } from '../../shared/access-view.ts'
import { HideButton } from '../access/HideButton.tsx'
import { useCatalogue, useView, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { goToStep } from '../set-up/go-to-step.ts'
import { useSetUpWords } from '../set-up/wording.ts'

/** The top bar during set-up or repair, or with no profile open: the way out, well away from Back and Next, and Emergency numbers in its usual place. */
export function PlainBar() {
  const canLeave = useView(({ closed }) => closed === null)
  const canHide = useView((view) => isShared(view) && !isShut(view.closed))
  const t = useCatalogue()
  const { leave } = useSetUpWords()
  const isCurrent = useWindow(({ page }) => page === 'emergency')
  return (
    <header className="top-bar set-up-bar">
      <h1>
        <Leaf aria-hidden />
        {t.name}
      </h1>
      {canLeave && <Button onPress={() => goToStep(undefined)}>{leave}</Button>}
      {canHide && <HideButton />}
      <Button
        icon={TriangleAlert}
        look="danger"
        isCurrent={isCurrent}
        onPress={() => useWindow.setState({ page: 'emergency' })}
      >
        {t.bar.emergency}
      </Button>
    </header>
  )
}
