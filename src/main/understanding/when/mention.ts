import type { Repeat } from '../../../shared/things.ts'
import type { Country } from '../../../shared/vocabulary.ts'
import type { Lexicon } from '../../language/time-patterns.ts'
import type { PartOfDay, TimeWords } from '../../language/time.ts'

export interface Meanings {
  repeat: Repeat
  /** `dayOfMonth` is there when she named no month, and `weekday` when she said "the first Monday". */
  date: { date: string; dayOfMonth?: number; weekday?: number }
  /** A day named from today. `weekday` is there when she named nothing more. */
  day: { date: string; otherDate?: string; weekday?: number }
  span: { from: string; to: string }
  duration: { seconds: number; months: number; direction: 'ahead' | 'before' | null }
  /**
   * `minutes` are counted from the hour, backwards for "ten to". The hour is null for a bare "half past". `isSettled`
   * leaves no doubt about the half of the day, and `isWritten` little: it is in the figures of a 24-hour clock.
   */
  clock: { hour: number | null; minutes: number; isSettled: boolean; isWritten?: boolean }
  part: PartOfDay
}

export interface Place {
  start: number
  end: number
}

/** Some words of hers, and what they mean. "Friday evening" is one mention, of a day and a part of it. */
export type Mention = Place & Partial<Meanings>

export interface Context {
  words: TimeWords
  today: Date
  country: Country | null
}

export type Groups = Partial<Record<string, string>>

/** Gives the meaning of a pattern's groups, or null if they make no sense, as with 31 February. */
export type Interpreter = (groups: Groups, context: Context) => Partial<Meanings> | null

/** The value of a number written in figures or in words. */
export function numberIn(text: string | undefined, spelled: Lexicon<number>): number | undefined {
  return text !== undefined && /^\d/.test(text) ? parseFloat(text.replace(',', '.')) : spelled.meaningOf(text)
}
