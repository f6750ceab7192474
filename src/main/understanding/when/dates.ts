import { addDays, addMonths, getDaysInMonth, isSameMonth, setDate, startOfMonth } from 'date-fns'
import { dateOf } from '../../../shared/local-time.ts'
import { pattern } from '../../language/time-patterns.ts'
import { holidayIn } from './holidays.ts'
import { type Context, type Groups, type Interpreter, numberIn } from './mention.ts'

const LAST = -1
/** Far enough to reach the next 29 February. */
const MONTHS_AHEAD = 49

export const DATES_IN_FIGURES = [
  pattern`(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)`,
  pattern`(?<first>\d{1,2})[./-](?<second>\d{1,2})[./-](?<year>\d{4}|\d\d)`,
  pattern`(?<first>\d{1,2})/(?<second>\d{1,2})(?: (?<year>20[2-9]\d))?`,
]

/** The months that she may mean, soonest first. */
function monthsMeant({ month, year, next }: Groups, { words, today }: Context): Date[] {
  const number = numberIn(month, words.months)
  const first = year ? new Date(Number(year.padStart(4, '20')), 0) : addMonths(startOfMonth(today), next ? 1 : 0)
  const months = Array.from({ length: year ? 12 : MONTHS_AHEAD }, (_, index) => addMonths(first, index))
  return months.filter((each) => number === undefined || each.getMonth() + 1 === number)
}

function soonest(groups: Groups, context: Context, dayIn: (month: Date) => Date): string | undefined {
  const days = monthsMeant(groups, context).flatMap((month) => (isSameMonth(dayIn(month), month) ? dayIn(month) : []))
  const day = days.find((each) => groups.year !== undefined || each >= context.today)
  return day && dateOf(day)
}

export const readDate: Interpreter = (groups, context) => {
  const day = numberIn(groups.day, context.words.ordinals)
  if (day === undefined) return null
  const date = soonest(groups, context, (month) => setDate(month, day === LAST ? getDaysInMonth(month) : day))
  if (!date) return null
  return { date: (groups.month ?? groups.next) || day === LAST ? { date } : { date, dayOfMonth: day } }
}

/** 5/4 is in May only in the United States, but 25/4 and 4/25 are in April everywhere. */
export const readFigures: Interpreter = ({ first, second, ...groups }, context) => {
  if (first === undefined) return readDate(groups, context)
  const dayFirst = readDate({ ...groups, day: first, month: second }, context)
  const monthFirst = readDate({ ...groups, day: second, month: first }, context)
  return context.country === 'US' ? (monthFirst ?? dayFirst) : (dayFirst ?? monthFirst)
}

export function weekdayFrom(start: Date, weekday: number): Date {
  return addDays(start, (weekday - start.getDay() + 7) % 7)
}

export const readWeekdayOfMonth: Interpreter = (groups, context) => {
  const place = numberIn(groups.place, context.words.ordinals)
  const weekday = context.words.weekdays.meaningOf(groups.weekday)
  if (place === undefined || weekday === undefined) return null
  const date = soonest(groups, context, (month) =>
    weekdayFrom(setDate(month, place === LAST ? getDaysInMonth(month) - 6 : place * 7 - 6), weekday),
  )
  return date ? { date: { date, weekday } } : null
}

export const readFeast: Interpreter = (groups, { words, today }) => {
  const holiday = words.holidays.meaningOf(groups.holiday)
  if (!holiday) return null
  const inYear = (ahead: number) => addDays(holidayIn(today.getFullYear() + ahead, holiday), groups.eve ? -1 : 0)
  return { date: { date: dateOf(inYear(inYear(0) >= today ? 0 : 1)) } }
}

export function monthNamed(groups: Groups, context: Context): Date | undefined {
  return monthsMeant(groups, context)[0]
}
