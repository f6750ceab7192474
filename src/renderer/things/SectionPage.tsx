import { LayoutGrid } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCatalogue, useWindow } from '../connection/store.ts'
import { WayBack } from '../find/WayBack.tsx'
import { Page } from '../pages/Page.tsx'
import { Button } from '../primitives/Button.tsx'
import { showThings } from './sections.ts'
import { useWording } from './wording.ts'

export function SectionPage({ title, buttons, children }: { title: string; buttons?: ReactNode; children: ReactNode }) {
  const { t } = useWording()
  return (
    <Page title={title}>
      <div className="things settling">
        <div className="buttons">
          <WayBack />
          <Button icon={LayoutGrid} onPress={() => showThings(null)}>
            {t.back}
          </Button>
          {buttons}
        </div>
        <Refusal />
        {children}
      </div>
    </Page>
  )
}

export function Refusal() {
  const { refusals } = useCatalogue()
  const refusal = useWindow((state) => state.refusal)
  return (
    refusal && (
      <p className="problem" role="alert">
        {refusals[refusal]}
      </p>
    )
  )
}
