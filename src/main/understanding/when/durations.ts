import type { Unit } from '../../language/time.ts'
import { type Interpreter, numberIn } from './mention.ts'

export const SECONDS_IN_A_DAY = 86_400

const SECONDS: Record<Unit, number> = {
  second: 1,
  minute: 60,
  quarter: 900,
  halfHour: 1800,
  hour: 3600,
  day: SECONDS_IN_A_DAY,
  week: 7 * SECONDS_IN_A_DAY,
  fortnight: 14 * SECONDS_IN_A_DAY,
  month: 30 * SECONDS_IN_A_DAY,
  year: 365 * SECONDS_IN_A_DAY,
}
const MONTHS: Partial<Record<Unit, number>> = { month: 1, year: 12 }

export const readDuration: Interpreter = (groups, { words }) => {
  // "The night before" counts as a day.
  const unit = words.units.meaningOf(groups.unit) ?? 'day'
  const count = groups.unit
    ? (numberIn(groups.count, words.numbers) ?? 1) + ((groups.andHalf ?? groups.thenHalf) ? 0.5 : 0)
    : 0
  const seconds = Math.round(count * SECONDS[unit] + (numberIn(groups.minutes, words.numbers) ?? 0) * SECONDS.minute)
  const direction = groups.before ? 'before' : (groups.ahead ?? groups.fromNow) ? 'ahead' : null
  return seconds > 0 ? { duration: { seconds, months: count * (MONTHS[unit] ?? 0), direction } } : null
}
