import { setDay } from 'date-fns'
import { capitalised } from './capitalised.ts'
import { listed } from './listed.ts'
import { momentOf } from './local-time.ts'
import { catalogues } from './messages/catalogues.ts'
import { timeMessages } from './messages/tools/time.ts'
import type { Repeat } from './things.ts'
import type { Language } from './vocabulary.ts'

export const WORKING_DAYS = [1, 2, 3, 4, 5]

interface Viewpoint {
  now: number
  language: Language
}

const NAMES: Partial<Record<Language, { weekdays: string[]; months: string[] }>> = {}

/** From Sunday and from January. They are kept, since asking `Intl` for each row would take longer than drawing it. */
export function namesIn(language: Language) {
  function names(part: 'weekday' | 'month', length: number, dateAt: (index: number) => Date): string[] {
    const { format } = new Intl.DateTimeFormat(language, { [part]: 'long' })
    return Array.from({ length }, (_, index) => format(dateAt(index)))
  }
  return (NAMES[language] ??= {
    weekdays: names('weekday', 7, (weekday) => setDay(0, weekday)),
    months: names('month', 12, (month) => new Date(2000, month)),
  })
}

export function isSameDay(first: number, second: number): boolean {
  return new Date(first).toDateString() === new Date(second).toDateString()
}

/** "Wednesday 10 March" */
export function dateInFull(time: number, language: Language): string {
  const date = new Date(time)
  const { weekdays, months } = namesIn(language)
  return `${weekdays[date.getDay()]} ${date.getDate()} ${months[date.getMonth()]}`
}

function dateWithOtherYear(time: number, { now, language }: Viewpoint): string {
  const year = new Date(time).getFullYear()
  return dateInFull(time, language) + (year === new Date(now).getFullYear() ? '' : ` ${year}`)
}

/** "Today", "Yesterday" or the date in full, with the year if it is another. */
export function dayName(time: number, now: number, language: Language): string {
  const t = catalogues[language].time
  if (isSameDay(time, now)) return t.today
  const yesterday = new Date(now).setDate(new Date(now).getDate() - 1)
  if (isSameDay(time, yesterday)) return t.yesterday
  return capitalised(dateWithOtherYear(time, { now, language }))
}

/** "2:30 pm", "14.30" */
export function timeOfDay(time: number, language: Language): string {
  const date = new Date(time)
  return catalogues[language].time.short(date.getHours(), String(date.getMinutes()).padStart(2, '0'))
}

/** "2:30 in the afternoon", "klockan 14.30" */
export function timeInFull(time: number, language: Language): string {
  const date = new Date(time)
  return catalogues[language].time.full(date.getHours(), String(date.getMinutes()).padStart(2, '0'))
}

/** "Thursday 11 March", with the year if it is another. Never "tomorrow", which is untrue when she reads it again. */
export function dateInWords(date: string, viewpoint: Viewpoint): string {
  return dateWithOtherYear(momentOf(date), viewpoint)
}

/** "Thursday 11 March, 2:30 in the afternoon", "torsdag 11 mars kl. 14.30" */
export function dateTimeInWords(dateTime: string, viewpoint: Viewpoint): string {
  const time = timeInFull(momentOf(dateTime), viewpoint.language)
  return timeMessages[viewpoint.language].dateAndTime(dateInWords(dateTime, viewpoint), time)
}

/** "every other day", "varje måndag och torsdag" */
export function repeatInWords({ every, interval, weekdays }: Repeat, language: Language): string {
  const t = timeMessages[language]
  if (weekdays.length === 0) return t.every(every, interval)
  const fromMonday = weekdays.toSorted((first, second) => (first || 7) - (second || 7))
  const names = fromMonday.map((weekday) => namesIn(language).weekdays[weekday] ?? '')
  const days = listed(names, language)
  if (every !== 'week' || interval > 1) return t.onDays(t.every(every, interval), days)
  return fromMonday.join() === WORKING_DAYS.join() ? t.everyWeekday : t.everyNamedDay(days)
}
