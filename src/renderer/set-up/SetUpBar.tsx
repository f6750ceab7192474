import { Leaf, TriangleAlert } from 'lucide-react'
import { useCatalogue, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { goToStep } from './go-to-step.ts'
import { useSetUpWords } from './wording.ts'

/** The top bar during set-up or repair: the way out, well away from Back and Next, and Emergency numbers in its usual place. */
export function SetUpBar({ canLeave }: { canLeave: boolean }) {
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
