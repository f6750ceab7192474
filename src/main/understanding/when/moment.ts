import { dateOf, dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import { DAILY, nextOccurrence } from '../../../shared/recurrence.ts'
import { NIGHT_ENDS } from './clock.ts'
import { SECONDS_IN_A_DAY } from './durations.ts'
import type { When } from './when.ts'

/**
 * The first local date and time that it comes to, or null if she gave no time of day. A day that she named is kept even
 * if the time has passed, so that she can be asked.
 */
export function firstMoment({ date, time, otherTime, duration, repeat }: When, now: number): string | null {
  if (time === null) {
    const isCountdown = duration !== null && duration < SECONDS_IN_A_DAY && date === null && repeat === null
    return isCountdown ? dateTimeOf(now + duration * 1000) : null
  }
  const today = dateOf(now)
  if (repeat) {
    const soonest = repeat.every === 'day' || repeat.weekdays.length > 0 ? { ...repeat, interval: 1 } : repeat
    return nextOccurrence(`${date ?? today}T${time}`, soonest, now)
  }
  // "At five" means the next five o'clock, unless she would be asleep then.
  const times = otherTime !== null && otherTime >= NIGHT_ENDS ? [time, otherTime] : [time]
  if (date === null) return times.map((each) => nextOccurrence(`${today}T${each}`, DAILY, now)).sort()[0] ?? null
  return `${date}T${times.find((each) => momentOf(`${date}T${each}`) > now) ?? time}`
}
