import { addDays, differenceInCalendarDays, getISOWeek, setISOWeek, startOfISOWeek } from 'date-fns'
import { z } from 'zod'
import { capitalised } from '../../../shared/capitalised.ts'
import { dateInFull, dateInWords, timeInFull } from '../../../shared/dates.ts'
import { dateOf, localDate, momentOf } from '../../../shared/local-time.ts'
import { clockMessages } from '../../../shared/messages/tools/clock.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { defineAction, type Receipt } from '../action.ts'
import { wallClockIn } from './places.ts'

const WEEK = 7
const reading = { category: 'search', access: {} } as const

function receiptOf(first: string, ...rest: string[]): Receipt {
  return { text: capitalised([first, ...rest].join(' ')), title: capitalised(first.slice(0, -1)) }
}

function dateWithYear(time: number, language: Language): string {
  return `${dateInFull(time, language)} ${new Date(time).getFullYear()}`
}

/** Someone who has lost track of one of these has often lost track of the others, so both time and day are given. */
export const tellNow = defineAction({
  ...reading,
  name: 'clock.now',
  input: z.object({ first: z.enum(['time', 'day', 'week']) }),
  run: ({ first }, _, { now }) => ({ first, now }),
  receipt({ first, now }, { language }) {
    const t = clockMessages[language]
    const [time, day] = [t.time(timeInFull(now, language)), t.today(dateWithYear(now, language))]
    if (first === 'week') return receiptOf(t.thisWeek(getISOWeek(now)), day)
    return first === 'time' ? receiptOf(time, day) : receiptOf(day, time)
  },
})

export const tellDay = defineAction({
  ...reading,
  name: 'clock.day',
  input: z.object({ date: localDate }),
  run: ({ date }, _, { now }) => ({ date, now }),
  receipt({ date, now }, { language }) {
    const t = clockMessages[language]
    const today = t.today(dateWithYear(now, language))
    const distance = differenceInCalendarDays(momentOf(date), now)
    if (distance === 0) return receiptOf(today)
    const days = Math.abs(distance)
    const inWeeks = [t.weeks(Math.floor(days / WEEK)), ...(days % WEEK > 0 ? [t.and, t.days(days % WEEK)] : [])]
    const length = days >= 2 * WEEK && days <= 366 ? `${t.days(days)} (${inWeeks.join(' ')})` : t.days(days)
    return receiptOf((distance > 0 ? t.ahead : t.ago)(dateInWords(date, { now, language }), length), today)
  },
})

export const tellWeek = defineAction({
  ...reading,
  name: 'clock.week',
  input: z.object({ date: localDate }),
  run: (input) => input,
  receipt({ date }, setting) {
    const monday = startOfISOWeek(momentOf(date))
    const day = (offset: number) => dateInWords(dateOf(addDays(monday, offset)), setting)
    return receiptOf(clockMessages[setting.language].week(getISOWeek(monday), day(0), day(WEEK - 1)))
  },
})

/** A day in the next week that has this number. */
export function dayInWeek(week: number, now: number): string {
  return dateOf(setISOWeek(week < getISOWeek(now) ? addDays(setISOWeek(now, 52), 2 * WEEK) : now, week))
}

export const tellElsewhere = defineAction({
  ...reading,
  name: 'clock.elsewhere',
  input: z.object({ name: z.string(), zone: z.string() }),
  run: ({ name, zone }, _, { now }) => ({ name, there: wallClockIn(zone, now), now }),
  receipt({ name, there, now }, { language }) {
    const t = clockMessages[language]
    const weekday = new Date(there).toLocaleDateString(language, { weekday: 'long' })
    return receiptOf(t.there(name, timeInFull(there, language), weekday), t.here(timeInFull(now, language)))
  },
})
