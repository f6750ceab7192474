import { WORKING_DAYS } from '../../../shared/dates.ts'
import { repeatSchema } from '../../../shared/things.ts'
import { type Context, type Groups, type Interpreter, numberIn } from './mention.ts'

const WEEKEND = [0, 6]

function weekdaysMeant({ days = '', working, through, weekend, except }: Groups, { words }: Context): number[] {
  if (working ?? through) return WORKING_DAYS
  const names = days.match(new RegExp(`(?<!\\p{L})${words.weekdays.any}`, 'gu')) ?? []
  const named = weekend ? WEEKEND : names.map((name) => words.weekdays.meaningOf(name))
  return [0, 1, 2, 3, 4, 5, 6].filter((weekday) => named.includes(weekday) !== Boolean(except))
}

export const readRepeat: Interpreter = (groups, context) => {
  const { numbers, ordinals, units } = context.words
  const weekdays = weekdaysMeant(groups, context)
  const unit = weekdays.length > 0 ? 'week' : (units.meaningOf(groups.unit) ?? 'day')
  const count = groups.other ? 2 : (numberIn(groups.count, numbers) ?? ordinals.meaningOf(groups.count) ?? 1)
  const [every, interval] = unit === 'fortnight' ? ['week', count * 2] : [unit, count]
  const repeat = repeatSchema.safeParse({ every, interval, weekdays }).data
  return repeat ? { repeat } : null
}
