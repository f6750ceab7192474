import { capitalised } from './capitalised.ts'
import { catalogues } from './messages/catalogues.ts'
import type { Language } from './vocabulary.ts'

export function isSameDay(first: number, second: number): boolean {
  return new Date(first).toDateString() === new Date(second).toDateString()
}

/** "Wednesday 10 March" */
export function dateInFull(time: number, language: Language): string {
  const part = (options: Intl.DateTimeFormatOptions) => new Date(time).toLocaleDateString(language, options)
  return `${part({ weekday: 'long' })} ${new Date(time).getDate()} ${part({ month: 'long' })}`
}

/** "Today", "Yesterday" or the date in full, with the year if it is another. */
export function dayName(time: number, now: number, language: Language): string {
  const t = catalogues[language].time
  if (isSameDay(time, now)) return t.today
  const yesterday = new Date(now).setDate(new Date(now).getDate() - 1)
  if (isSameDay(time, yesterday)) return t.yesterday
  const year = new Date(time).getFullYear()
  return capitalised(dateInFull(time, language)) + (year === new Date(now).getFullYear() ? '' : ` ${year}`)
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
