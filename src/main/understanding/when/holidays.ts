import { addDays, type Day, nextDay } from 'date-fns'
import type { Holiday, MovableFeast } from '../../language/time.ts'

const firstFrom = (year: number, month: number, day: number, weekday: Day) =>
  nextDay(new Date(year, month - 1, day - 1), weekday)

/** The Sunday after the church's full moon, by Gauss's rule with Lichtenberg's correction. */
function easter(year: number): Date {
  const century = Math.floor(year / 100)
  const moonShift = 15 + Math.floor((3 * century + 3) / 4) - Math.floor((8 * century + 13) / 25)
  const cycle = year % 19
  const seed = (19 * cycle + moonShift) % 30
  const fullMoonInMarch = 21 + seed - Math.floor((seed + Math.floor(cycle / 11)) / 29)
  return firstFrom(year, 3, fullMoonInMarch + 1, 0)
}

const FEASTS: Record<MovableFeast, (year: number) => Date> = {
  easter,
  midsummerEve: (year) => firstFrom(year, 6, 19, 5),
  allSaints: (year) => firstFrom(year, 10, 31, 6),
  thanksgiving: (year) => firstFrom(year, 11, 22, 4),
}

export function holidayIn(year: number, holiday: Holiday): Date {
  return 'feast' in holiday
    ? addDays(FEASTS[holiday.feast](year), holiday.days)
    : new Date(year, holiday.month - 1, holiday.day)
}
