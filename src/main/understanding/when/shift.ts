import { add } from 'date-fns'
import { dateOf, dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import { SECONDS_IN_A_DAY } from './durations.ts'
import type { Meanings } from './mention.ts'
import type { When } from './when.ts'

type Duration = Meanings['duration']

const wholeDaysIn = ({ seconds }: Duration) => (seconds % SECONDS_IN_A_DAY === 0 ? seconds / SECONDS_IN_A_DAY : 0)

function partsOf(moment: number): { date: string; time: string } {
  return { date: dateOf(moment), time: dateTimeOf(moment).slice('2027-03-10T'.length) }
}

/** What "in twenty minutes" or "in a fortnight" comes to. */
export function ahead(duration: Duration, now: number): Partial<When> {
  const { seconds, months } = duration
  const days = wholeDaysIn(duration)
  if (days === 0) return { ...partsOf(now + seconds * 1000), otherDate: null, otherTime: null }
  return { date: dateOf(add(now, months > 0 && Number.isInteger(months) ? { months } : { days })) }
}

/** What "the day before" or "an hour before" comes to, or null if that is not plain: 9.15 is no hour for "the night before". */
export function before(duration: Duration, { date, time, otherTime }: When, now: number): Partial<When> | null {
  const days = wholeDaysIn(duration)
  if (days > 0) return date && !time ? { date: dateOf(add(momentOf(date), { days: -days })), otherDate: null } : null
  if (!time) return null
  const earlier = (than: string) => partsOf(momentOf(`${date ?? dateOf(now)}T${than}`) - duration.seconds * 1000)
  return { date: date && earlier(time).date, time: earlier(time).time, otherTime: otherTime && earlier(otherTime).time }
}
