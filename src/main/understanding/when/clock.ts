import type { TimeWords } from '../../language/time.ts'
import { type Interpreter, type Meanings, numberIn } from './mention.ts'

export const NIGHT_ENDS = '06:00'

const HALF_A_DAY = 12 * 60
const DAY = 2 * HALF_A_DAY
/** With nothing else to go by, an hour before this is after noon. */
const FIRST_MORNING_HOUR = 7
/** Even in figures, "3.10" is hardly meant for the night. */
const FIRST_WRITTEN_HOUR = 5

export type Hint = keyof TimeWords['hints']

/** From which hour, and up to which. The night runs on past midnight. */
const HOURS: Record<Hint, [number, number]> = {
  morning: [1, 13],
  midday: [11, 15],
  afternoon: [12, 19],
  evening: [16, 25],
  night: [18, 30],
  waking: [5, 9],
}

export const readClock: Interpreter = (groups, { words }) => {
  const value = (name: string) => numberIn(groups[name], words.numbers) ?? 0
  const half = groups.halfPast ? 30 : groups.halfTo ? -30 : 0
  const minutes = value('minute') + value('past') - value('to') + half
  if (Math.abs(minutes) >= 60) return null
  if (groups.noon ?? groups.midnight) return { clock: { hour: groups.noon ? 12 : 24, minutes, isSettled: true } }
  if (groups.hour === undefined) return { clock: { hour: null, minutes, isSettled: false } }
  const hour = value('hour')
  if (hour > 24) return null
  if ((groups.am ?? groups.pm) && hour <= 12) {
    return { clock: { hour: (hour % 12) + (groups.pm ? 12 : 0), minutes, isSettled: true } }
  }
  const isWritten = words.writesTwentyFourHours && /^\d/.test(groups.minute ?? '') && hour >= FIRST_WRITTEN_HOUR
  return { clock: { hour, minutes, isSettled: hour > 12 || groups.hour.startsWith('0'), isWritten } }
}

function written(minutes: number): string {
  const ofDay = ((minutes % DAY) + DAY) % DAY
  return [Math.floor(ofDay / 60), ofDay % 60].map((part) => String(part).padStart(2, '0')).join(':')
}

function fits(minutes: number, hint: Hint): boolean {
  const [from, to] = HOURS[hint]
  return [minutes, minutes + DAY].some((each) => each >= from * 60 && each < to * 60)
}

/** The likelier time, followed by the other if none of the hints, strongest first, tells them apart. */
export function timesMeant({ hour, minutes, isSettled, isWritten }: Meanings['clock'], hints: Hint[]): string[] {
  if (hour === null) return []
  if (isSettled) return [written(hour * 60 + minutes)]
  const early = (hour * 60 + minutes) % HALF_A_DAY
  const late = early + HALF_A_DAY
  const telling = hints.find((hint) => fits(early, hint) !== fits(late, hint))
  if (telling) return [written(fits(early, telling) ? early : late)]
  if (isWritten) return [written(hour * 60 + minutes)]
  if (early < 60) return [written(late)]
  return (early < FIRST_MORNING_HOUR * 60 ? [late, early] : [early, late]).map(written)
}
