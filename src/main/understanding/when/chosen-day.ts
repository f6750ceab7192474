import { addDays, setDate } from 'date-fns'
import { dateOf, momentOf } from '../../../shared/local-time.ts'
import { best, type Weighed } from './choice.ts'
import { weekdayFrom } from './dates.ts'
import type { When } from './when.ts'

/** Mentions with no more than this many characters between them describe one day: "Tuesday, the 12th". */
const SIDE_BY_SIDE = 3
const HALF_A_WEEK = 3

type ChosenDay = Pick<When, 'date' | 'otherDate' | 'span'> & { used: Weighed[] }

const dayOf = (date: string) => new Date(momentOf(date))

function adjoin(first: Weighed, second: Weighed): boolean {
  return Math.max(first.leadStart - second.end, second.leadStart - first.end) <= SIDE_BY_SIDE
}

/** Puts a weekday, a date and a stretch together where they belong together: "Tuesday next week". */
export function chosenDay(mentions: Weighed[]): ChosenDay {
  const main = best(mentions.filter((each) => each.date ?? each.day)) ?? best(mentions.filter((each) => each.span))
  if (!main) return { date: null, otherDate: null, span: null, used: [] }
  const beside = mentions.filter((each) => each !== main && adjoin(each, main))
  const group = [main, ...beside]
  // "Next week I am at the dentist on Tuesday" names one day, however far apart the two stand.
  const loose = mentions.filter((each) => each.span && each.weight >= main.weight && each.start < main.start)
  const withDate = group.find((each) => each.date)
  const withDay = group.find((each) => each.day)
  const withSpan = [...group, ...loose].find((each) => each.span)
  const [date, day, span] = [withDate?.date, withDay?.day, withSpan?.span]
  const used = [withDate, withDay, withSpan].filter((each) => each !== undefined)

  if (date) {
    const inSpan = span && date.dayOfMonth ? dateOf(setDate(dayOf(span.from), date.dayOfMonth)) : date.date
    const named = span && inSpan >= span.from && inSpan <= span.to ? inSpan : date.date
    const other =
      day?.weekday === undefined ? day?.date : dateOf(weekdayFrom(addDays(dayOf(named), -HALF_A_WEEK), day.weekday))
    return { date: named, otherDate: other === named ? null : (other ?? null), span: null, used }
  }
  if (!day) return { date: null, otherDate: null, span: span ?? null, used }
  const inSpan = span && day.weekday !== undefined ? dateOf(weekdayFrom(dayOf(span.from), day.weekday)) : null
  return { date: inSpan ?? day.date, otherDate: inSpan ? null : (day.otherDate ?? null), span: null, used }
}
