import {
  addDays,
  addYears,
  differenceInCalendarDays,
  differenceInCalendarISOWeeks,
  differenceInCalendarMonths,
  differenceInCalendarYears,
  getDaysInMonth,
} from 'date-fns'
import { dateOf, momentOf } from './local-time.ts'
import type { Fields, Repeat } from './things.ts'

export const DAILY: Repeat = { every: 'day', interval: 1, weekdays: [] }

/** 2 for the second Tuesday of its month. */
const placeInMonth = (day: Date) => Math.ceil(day.getDate() / 7)

const SHORTEST_MONTH = 28

const standsFor = (day: Date, dayOfMonth: number) => day.getDate() === Math.min(dayOfMonth, getDaysInMonth(day))

function fallsOn(day: Date, first: Date, { every, interval, weekdays, dayOfMonth }: Repeat): boolean {
  const isListed = weekdays.includes(day.getDay())
  switch (every) {
    case 'day':
      return differenceInCalendarDays(day, first) % interval === 0
    case 'week': {
      const isTheWeekday = weekdays.length > 0 ? isListed : day.getDay() === first.getDay()
      return isTheWeekday && differenceInCalendarISOWeeks(day, first) % interval === 0
    }
    case 'month': {
      const months = differenceInCalendarMonths(day, first)
      if (months % interval !== 0) return false
      if (weekdays.length > 0) return isListed && placeInMonth(day) === placeInMonth(first)
      return standsFor(day, dayOfMonth ?? first.getDate())
    }
    case 'year': {
      const years = differenceInCalendarYears(day, first)
      return years % interval === 0 && dateOf(addYears(first, years)) === dateOf(day)
    }
  }
}

/** The first time later than `after` in the series that starts `at`. A month too short for the date gives its last day. */
export function nextOccurrence(at: string, repeat: Repeat, after: number): string {
  const [date = at, time] = at.split('T')
  const first = new Date(momentOf(date))
  for (let day = new Date(Math.max(first.getTime(), after)); ; day = addDays(day, 1)) {
    if (!fallsOn(day, first, repeat)) continue
    const occurrence = time ? `${dateOf(day)}T${time}` : dateOf(day)
    if (momentOf(occurrence) > after) return occurrence
  }
}

/** The repeat to store with `at`, which moves on each time that it rings and so cannot remember the 31st by itself. */
export function anchored({ dayOfMonth, ...repeat }: Repeat, at: string): Repeat {
  const day = new Date(momentOf(at))
  const meant = dayOfMonth && standsFor(day, dayOfMonth) ? dayOfMonth : day.getDate()
  const mayDrift = repeat.every === 'month' && repeat.weekdays.length === 0 && meant > SHORTEST_MONTH
  return mayDrift ? { ...repeat, dayOfMonth: meant } : repeat
}

/** A yearly event's first date on or after `from`, and any other event's own date. */
export function nextDateOf({ date, isYearly }: Pick<Fields<'events'>, 'date' | 'isYearly'>, from: string): string {
  if (!isYearly || date >= from) return date
  const years = differenceInCalendarYears(momentOf(from), momentOf(date))
  const thatYear = dateOf(addYears(momentOf(date), years))
  return thatYear >= from ? thatYear : dateOf(addYears(momentOf(date), years + 1))
}

/** Of several missed times only the latest rings: it is today's tablets that she should be asked about. */
export function catchUp(
  { at, repeat }: Pick<Fields<'reminders'>, 'at' | 'repeat'>,
  now: number,
): { dueAt: string; next: string | null } {
  if (!repeat) return { dueAt: at, next: null }
  let dueAt = at
  for (;;) {
    const next = nextOccurrence(at, repeat, momentOf(dueAt))
    if (momentOf(next) > now) return { dueAt, next }
    dueAt = next
  }
}
