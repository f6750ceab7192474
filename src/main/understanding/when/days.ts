import { addDays, addWeeks, isSameISOWeek } from 'date-fns'
import { dateOf } from '../../../shared/local-time.ts'
import { weekdayFrom } from './dates.ts'
import { type Context, type Groups, type Interpreter, type Meanings, numberIn } from './mention.ts'

function weeksOn({ unit, count, afterNext }: Groups, { words }: Context): number {
  if (unit === undefined) return afterNext ? 1 : 0
  return (numberIn(count, words.numbers) ?? 1) * (words.units.meaningOf(unit) === 'fortnight' ? 2 : 1)
}

function dayMeant(groups: Groups, context: Context): Meanings['day'] {
  const { words, today } = context
  const weeks = weeksOn(groups, context)
  const weekday = words.weekdays.meaningOf(groups.weekday)
  if (weekday === undefined) {
    const days = words.nearDays.meaningOf(groups.near) ?? (groups.last ? -1 : 0)
    return { date: dateOf(addDays(today, days + weeks * 7)) }
  }
  if (groups.last) return { date: dateOf(weekdayFrom(addWeeks(today, -1), weekday)) }
  const coming = weekdayFrom(addDays(today, groups.this || groups.unit ? 0 : 1), weekday)
  if (weeks > 0) return { date: dateOf(addWeeks(coming, weeks)) }
  // People disagree about "next Friday" only while this week's is still to come.
  return groups.next && isSameISOWeek(coming, today)
    ? { date: dateOf(addWeeks(coming, 1)), otherDate: dateOf(coming), weekday }
    : { date: dateOf(coming), weekday }
}

export const readDay: Interpreter = (groups, context) => ({ day: dayMeant(groups, context) })
