import type { Repeat } from '../../shared/things.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { timeWords as en } from './en/time.ts'
import { timeWords as sv } from './sv/time.ts'
import type { Lexicon } from './time-patterns.ts'

export type PartOfDay = 'morning' | 'afternoon' | 'evening' | 'night'
export type Unit = 'second' | 'minute' | 'quarter' | 'halfHour' | 'hour' | 'fortnight' | Repeat['every']
export type MovableFeast = 'easter' | 'midsummerEve' | 'allSaints' | 'thanksgiving'
/** A month and a day, or a number of days from a feast that moves. */
export type Holiday = { month: number; day: number } | { feast: MovableFeast; days: number }

/**
 * How one language speaks of time. The patterns of a list are tried in order, and say what they have found through the
 * named groups given beside each list.
 */
export interface TimeWords {
  numbers: Lexicon<number>
  /** "Last" is -1. */
  ordinals: Lexicon<number>
  /** Sunday is 0. */
  weekdays: Lexicon<number>
  /** January is 1. */
  months: Lexicon<number>
  units: Lexicon<Unit>
  parts: Lexicon<PartOfDay>
  /** Days from today. */
  nearDays: Lexicon<number>
  holidays: Lexicon<Holiday>
  /** "7.30" in figures is in the morning, since the evening would be written "19.30". */
  writesTwentyFourHours: boolean

  /** Money, measures, addresses and greetings. */
  lookAlikes: RegExp[]
  /** `unit` or `days` (a list), `count`, `other`, `through`, `working`, `weekend`, `except`, `part` */
  repeats: RegExp[]
  /** `place` and `weekday`, `month`, `next` */
  weekdaysOfMonth: RegExp[]
  /** `day`, `month`, `next`, `year` */
  dates: RegExp[]
  /** `holiday`, `eve` */
  feasts: RegExp[]
  /** `near` or `weekday`, `this`, `next`, `last`, `part`, and `count` with `unit` for "a week on Tuesday" */
  days: RegExp[]
  /** `week` (its number), `month`, `weekend` or `unit`, `next`, `afterNext`, `last`, `coming`, `count` */
  spans: RegExp[]
  /** `unit`, `count`, `andHalf` or `thenHalf`, `minutes`, `ahead` or `fromNow`, `before` */
  durations: RegExp[]
  /** `hour`, `minute`, `past`, `to`, `halfPast`, `halfTo`, `am`, `pm`, `noon`, `midnight` */
  clocks: RegExp[]
  /** An `hour` that is one only in a request to move something: "make it 8". */
  newHours: RegExp[]
  /** `part` */
  partsOfDay: RegExp[]
  /** Words that tell which half of the day is meant without being a time: "wake me", "supper". */
  hints: Record<'waking' | 'midday' | PartOfDay, RegExp>

  /** The small words that belong to the time after them. */
  leadIn: RegExp
  /** All that stands between a slip and its correction. */
  correction: RegExp
  /** All that stands between the two ends of a stretch, alone or with the first end before it. */
  until: RegExp
  /** These three are matched against what comes before a time, and `refusedAfter` against what follows it. */
  refusedBefore: RegExp
  origin: RegExp
  target: RegExp
  refusedAfter: RegExp
  clauseBreak: RegExp
  pastTense: RegExp
  /** She is asking to be told at some time. */
  alert: RegExp
  /** She is asking for something to be written down. */
  entry: RegExp
  change: RegExp
}

export const timeWordsOf: Record<Language, TimeWords> = { en, sv }
