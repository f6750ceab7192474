import { CalendarDays } from 'lucide-react'
import { useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { showThings } from './sections.ts'
import { useWording } from './wording.ts'

export function ThingsButton() {
  const { t } = useWording()
  const isCurrent = useWindow(({ page }) => page === 'things')
  return (
    <Button icon={CalendarDays} isCurrent={isCurrent} onPress={() => showThings(null)}>
      {t.heading}
    </Button>
  )
}
