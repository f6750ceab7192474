import {
  add,
  addDays,
  addWeeks,
  endOfISOWeek,
  endOfMonth,
  endOfYear,
  max,
  setISOWeek,
  startOfISOWeek,
  startOfMonth,
  startOfYear,
} from 'date-fns'
import { dateOf } from '../../../shared/local-time.ts'
import { monthNamed } from './dates.ts'
import { type Context, type Groups, type Interpreter, numberIn } from './mention.ts'

const WEEKS_IN_A_LONG_YEAR = 53
const A_FEW = 3

type Stretch = [from: Date, to: Date]

const weekOf = (day: Date): Stretch => [startOfISOWeek(day), endOfISOWeek(day)]
const monthOf = (day: Date): Stretch => [startOfMonth(day), endOfMonth(day)]

function numberedWeek(week: number, today: Date): Stretch | undefined {
  if (week < 1 || week > WEEKS_IN_A_LONG_YEAR) return undefined
  const years = [today, add(today, { years: 1 })]
  return years.map((year) => weekOf(setISOWeek(year, week))).find(([, to]) => to >= today)
}

function stretchMeant(groups: Groups, context: Context): Stretch | undefined {
  const { words, today } = context
  const week = numberIn(groups.week, words.numbers)
  if (week !== undefined) return numberedWeek(week, today)
  if (groups.month) {
    const month = monthNamed(groups, context)
    return month && monthOf(month)
  }
  const unit = words.units.meaningOf(groups.unit)
  if (groups.coming) {
    const count = numberIn(groups.count, words.numbers) ?? (unit === 'day' ? A_FEW : 1)
    return [today, add(today, unit === 'fortnight' ? { weeks: 2 } : { [`${unit ?? 'week'}s`]: count })]
  }
  const steps = groups.afterNext ? 2 : groups.next ? 1 : groups.last ? -1 : 0
  if (unit === 'month') return monthOf(add(today, { months: steps }))
  if (unit === 'year') return [startOfYear(add(today, { years: steps })), endOfYear(add(today, { years: steps }))]
  const [monday, sunday] = weekOf(addWeeks(today, steps))
  return [groups.weekend ? addDays(sunday, -1) : monday, sunday]
}

/** A stretch that has begun is taken from today. */
export const readSpan: Interpreter = (groups, context) => {
  const stretch = stretchMeant(groups, context)
  if (!stretch) return null
  const [from, to] = stretch
  return { span: { from: dateOf(to < context.today ? from : max([from, context.today])), to: dateOf(to) } }
}
