import { addDays, addSeconds, startOfISOWeek, startOfMonth, subDays } from 'date-fns'
import { dateOf, dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import { schedulingCuesOf } from '../../language/scheduling.ts'
import { without } from '../../language/verbatim.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { Setting } from '../action.ts'
import type { Revision, Shift } from './revision.ts'
import { merged, timingAt, type Timing } from './timing.ts'

/** A bare hour this close to the old one is in the same half of the day. */
const NEARBY_HOURS = 3
/** Things are put off more often than brought forward, so a day earlier counts as this many later. */
const EARLIER_WEIGHT = 2

function shifted(old: Timing, { days, seconds }: Shift): Timing {
  if (old.date === null) return old
  const moment = addSeconds(addDays(momentOf(`${old.date}T${old.time ?? '12:00'}`), days), seconds)
  return { ...timingAt(old.time === null ? dateOf(moment) : dateTimeOf(moment)), repeat: old.repeat }
}

/** "Nine" for a thing at eight in the evening is nine in the evening. */
function nearestHalf(said: Timing, oldTime: string | null): Timing {
  if (oldTime === null || said.time === null || said.otherTime === null) return said
  const distance = (time: string) => Math.abs(parseInt(time) - parseInt(oldTime))
  const isOtherNear = distance(said.otherTime) <= NEARBY_HOURS
  return { ...said, time: isOtherNear ? said.otherTime : said.time, otherTime: null }
}

/** "Friday" for a thing that is three weeks off is the Friday beside it. */
function nearestDay({ timing, dayWords }: Revision, oldDate: string | null, setting: Setting): Timing {
  if (dayWords === null || oldDate === null || timing.otherDate !== null) return timing
  const old = momentOf(oldDate)
  const { following } = schedulingCuesOf[setting.language]
  const isFollowing = following.test(dayWords)
  const viewpoints = isFollowing
    ? [addDays(old, 1)]
    : [startOfMonth(old), subDays(startOfISOWeek(old), 1), addDays(old, 1)]
  const distance = (date: string) => Math.abs(momentOf(date) - old) * (date < oldDate ? EARLIER_WEIGHT : 1)
  const [date = timing.date] = viewpoints
    .flatMap(
      (day) =>
        readWhen(without(following, dayWords), { ...setting, now: Math.max(day.getTime(), setting.now) }).date ?? [],
    )
    .sort((first, second) => distance(first) - distance(second))
  return { ...timing, date }
}

export function retimed(old: Timing, revision: Revision, setting: Setting): Timing {
  const { shift } = revision
  const timing = nearestDay(revision, old.date, setting)
  const changed = shift ? shifted(old, shift) : merged(old, nearestHalf(timing, old.time))
  const movesWeekday = changed.date !== old.date && timing.repeat === null && changed.repeat?.weekdays.length === 1
  return movesWeekday && changed.repeat ? { ...changed, repeat: { ...changed.repeat, weekdays: [] } } : changed
}
