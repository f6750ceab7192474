import { Leaf, TriangleAlert } from 'lucide-react'
import { useCatalogue, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'

/** The top bar during set-up: the one button that cannot wait, where it will always be. */
export function SetUpBar() {
  const t = useCatalogue()
  const isCurrent = useWindow(({ page }) => page === 'emergency')
  return (
    <header className="top-bar set-up-bar">
      <h1>
        <Leaf aria-hidden />
        {t.name}
      </h1>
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
