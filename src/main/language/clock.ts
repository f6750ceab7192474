import type { Language } from '../../shared/vocabulary.ts'
import { clockCues as en } from './en/clock.ts'
import { clockCues as sv } from './sv/clock.ts'

/** Every pattern is matched against `plain` text. */
export interface ClockCues {
  time: RegExp
  week: RegExp
  /** Captures the number in "week 38". */
  numberedWeek: RegExp
  until: RegExp
  past: RegExp
  /** Asks what day or date some other day is. */
  whichDay: RegExp
  /** Asks about some other day, whether or not Linden can tell which. */
  falls: RegExp
  /** Asks about today, whatever other days are mentioned. */
  today: RegExp
  /** Asks for the time in some place, known or not. */
  elsewhere: RegExp
  /** Places that span several time zones. */
  wideCountries: RegExp
  /** Names for a time zone other than its own city's. */
  places: Record<string, string>
}

export const clockCuesOf: Record<Language, ClockCues> = { en, sv }
