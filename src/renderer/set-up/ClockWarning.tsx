import './clock-warning.css'
import { ClockAlert } from 'lucide-react'
import { dateInFull } from '../../shared/dates.ts'
import { withHelperNamed } from '../../shared/helper.ts'
import { momentOf } from '../../shared/local-time.ts'
import { run, useView, useWindow } from '../connection/store.ts'
import { useSettingsWords } from '../pages/wording.ts'
import { Button } from '../primitives/Button.tsx'

export function ClockWarning() {
  const t = useSettingsWords().clock
  const settings = useView((view) => view.settings)
  const date = useView(({ setUp }) => setUp.doubtedDate)
  // A reminder and the emergency numbers need the room more.
  const isRinging = useView(({ rings }) => rings.unanswered.count > 0)
  const isEmergency = useWindow(({ page }) => page === 'emergency')
  if (!date || isRinging || isEmergency) return null

  const moment = momentOf(date)
  const inWords = `${dateInFull(moment, settings.language)} ${new Date(moment).getFullYear()}`
  return (
    <section className="clock-warning" aria-label={t.heading}>
      <ClockAlert aria-hidden />
      <p role="alert">
        <b>{t.heading}.</b> {withHelperNamed(t.says(inWords), settings)}
      </p>
      <Button onPress={() => run('clock.confirm', {})}>{t.confirm}</Button>
    </section>
  )
}
