import { addDays, addHours, format } from 'date-fns'
import { capitalised } from '../../../shared/capitalised.ts'
import { dateInWords, dateTimeInWords } from '../../../shared/dates.ts'
import { dateOf, dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import { schedulingMessages } from '../../../shared/messages/tools/scheduling.ts'
import { schedulingCuesOf } from '../../language/scheduling.ts'
import { firstMoment } from '../../understanding/when/moment.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { When } from '../../understanding/when/when.ts'
import type { Setting } from '../action.ts'
import type { Question } from '../tool.ts'

/** What is settled of the day and time of one thing. */
export type Timing = Pick<When, 'date' | 'otherDate' | 'time' | 'otherTime' | 'partOfDay' | 'repeat'>

export const NO_TIMING: Timing = {
  date: null,
  otherDate: null,
  time: null,
  otherTime: null,
  partOfDay: null,
  repeat: null,
}

const PARTS_OF_DAY = {
  morning: { from: '04:00', to: '11:59' },
  afternoon: { from: '12:00', to: '18:00' },
  evening: { from: '16:00', to: '23:59' },
}
/** An answer longer than this that has a time in it is more likely a new remark. */
const WORDS_BESIDE_AN_ANSWER = 8

export function timingAt(when: string): Timing {
  return { ...NO_TIMING, date: when.slice(0, 10), time: when.slice(11, 16) || null }
}

/** "In twenty minutes" is counted from when she said it, however long her yes takes. */
export function timingOf(when: When, now: number): Timing {
  const { date, otherDate, time, otherTime, partOfDay, repeat } = when
  const counted = time === null ? firstMoment(when, now) : null
  return counted ? timingAt(counted) : { date, otherDate, time, otherTime, partOfDay, repeat }
}

export function saysAnything({ date, time, partOfDay, repeat }: Timing): boolean {
  return (date ?? time ?? partOfDay ?? repeat) !== null
}

/** Where a time is expected, a bare "nine" at the start is an hour. */
export function readExpectedTime(text: string, setting: Setting): When {
  const when = readWhen(text, setting)
  if (when.time !== null || when.date !== null || when.duration !== null || when.repeat !== null) return when
  const asHour = readWhen(`${schedulingCuesOf[setting.language].at} ${text.trim()}`, setting)
  return asHour.time === null ? when : asHour
}

export function isShortAnswer({ rest }: When): boolean {
  return rest.split(' ').length <= WORDS_BESIDE_AN_ANSWER
}

const otherHalf = (time: string) => format(addHours(momentOf(`2000-01-01T${time}`), 12), 'HH:mm')

/** What she says now replaces what she said before, and a part of the day from either settles the hour. */
export function merged(old: Timing, said: Timing): Timing {
  const { date, otherDate } = said.date === null ? old : said
  const { time, otherTime } = said.time === null ? old : said
  const partOfDay = said.partOfDay ?? old.partOfDay
  const timing = { date, otherDate, time, otherTime, partOfDay, repeat: said.repeat ?? old.repeat }
  const isOpen = otherTime !== null || said.time === null
  if (time === null || partOfDay === null || partOfDay === 'night' || !isOpen) return timing
  const { from, to } = PARTS_OF_DAY[partOfDay]
  const fitting = [time, otherHalf(time)].find((each) => each >= from && each <= to)
  return { ...timing, time: fitting ?? (said.time === null ? null : time), otherTime: null }
}

/** Null until there is a time of day. */
export function momentFor(timing: Timing, now: number): string | null {
  return firstMoment({ ...timing, duration: null, span: null, rest: '' }, now)
}

export function whenInWords(when: string, setting: Setting): string {
  return when.includes('T') ? dateTimeInWords(when, setting) : dateInWords(when, setting)
}

/** Two days that she may have meant, or a time that has passed and the next one like it. */
export function timingConflict(timing: Timing, setting: Setting): Question | null {
  const t = schedulingMessages[setting.language]
  const { date, otherDate } = timing
  if (date !== null && otherDate !== null) {
    const [one, other] = [dateInWords(date, setting), dateInWords(otherDate, setting)]
    return { about: 'eitherDay', text: t.eitherDay(one, other), choices: [one, other].map(capitalised) }
  }
  const when = momentFor(timing, setting.now) ?? date
  const present = timing.time === null ? dateOf(setting.now) : dateTimeOf(setting.now)
  if (when === null || when >= present || timing.repeat) return null
  const today = dateOf(setting.now) + when.slice(10)
  const coming = whenInWords(today >= present ? today : dateOf(addDays(setting.now, 1)) + when.slice(10), setting)
  const text = t.hasPassed(capitalised(whenInWords(when, setting)), coming)
  return { about: 'passed', text, choices: [capitalised(coming)] }
}

/** Her answer about the day or time, or her correction to them. Null if it is neither. */
export function answered(timing: Timing, text: string, setting: Setting): Timing | null {
  const when = readExpectedTime(text, setting)
  const said = timingOf(when, setting.now)
  if (!saysAnything(said) || !isShortAnswer(when)) return null
  const isChoosing = timing.otherDate !== null && said.date !== null
  return merged(timing, isChoosing ? { ...said, otherDate: null } : said)
}
