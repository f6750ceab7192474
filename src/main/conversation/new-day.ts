import { isSameDay } from '../../shared/dates.ts'
import type { Core } from './core.ts'

const HOUR = 60 * 60_000
/** A talk that runs past midnight is not cut off. */
const NIGHT_MS = 4 * HOUR

/**
 * Her first visit of a day opens on Today, whether Linden was started for it or left running overnight.
 * Looks now, and then on each hour. Returns a way to stop.
 */
export function watchForNewDay(
  { store, clock, report }: Core,
  events: { onNewDay: () => void; onHour: () => void },
): () => void {
  function look(): void {
    const lastTime = store.messages.lastTime(store.desk.read().conversationId) ?? clock.now()
    if (!isSameDay(lastTime, clock.now()) && clock.now() - lastTime >= NIGHT_MS) events.onNewDay()
  }

  function onTheHour(): () => void {
    return clock.after(new Date(clock.now()).setMinutes(60, 0, 0) - clock.now(), () => {
      cancel = onTheHour()
      try {
        look()
        events.onHour()
      } catch (error) {
        report(error)
      }
    })
  }

  look()
  let cancel = onTheHour()
  return () => cancel()
}
