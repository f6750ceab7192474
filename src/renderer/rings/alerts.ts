import { followRings, type RingWords } from '../../shared/ring-alerts.ts'
import { useWindow } from '../connection/store.ts'
import { chime } from './chime.ts'

/** Electron denies the page this, and notifies by itself. */
const permission = () => ('Notification' in window ? Notification.permission : 'denied')

function notify({ title, body }: RingWords): Notification | null {
  if (permission() !== 'granted') return null
  // The tag makes it one notification, however many tabs are open.
  const notification = new Notification(title, { body, tag: title + body, requireInteraction: true })
  notification.addEventListener('click', () => window.focus())
  return notification
}

/** Gives each ring its sound and the browser's notification. Returns a way to stop following. */
export function startAlerts(): () => void {
  let silence: (() => void) | undefined
  const follow = followRings((words) => {
    silence?.()
    const stopChime = chime()
    silence = stopChime
    const notification = notify(words)
    return () => {
      stopChime()
      notification?.close()
    }
  })

  const { view: atStart } = useWindow.getState()
  if (atStart) follow(atStart)
  return useWindow.subscribe(({ view }, { view: before }) => {
    if (!view || !before || view.rings === before.rings) return
    follow(view)
    // The browser's question makes sense to her just after she has saved a reminder.
    const hasNewReminder = view.rings.upcoming.count > before.rings.upcoming.count
    if (hasNewReminder && permission() === 'default') void Notification.requestPermission()
  })
}
