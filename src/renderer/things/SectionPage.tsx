import { LayoutGrid } from 'lucide-react'
import type { ReactNode } from 'react'
import { WayBack } from '../find/WayBack.tsx'
import { Page } from '../pages/Page.tsx'
import { Refusal } from '../primitives/Refusal.tsx'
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
