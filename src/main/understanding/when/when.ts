import type { Repeat } from '../../../shared/things.ts'
import type { Country, Language } from '../../../shared/vocabulary.ts'

/** What a text says of time. Whatever it does not say is null: nothing here is a guess. */
export interface When {
  /** The day that she named, or that a named weekday or an interval ("in twenty minutes") comes to. */
  date: string | null
  /** The other day that she may have meant: a weekday that is not that date's, or the other "next Friday". */
  otherDate: string | null
  /** "14:30". With no part of the day given, the likelier hour: 1 to 6 are after noon, 7 to 11 before. */
  time: string | null
  /** The other half of the day, where she said neither and context does not settle it. */
  otherTime: string | null
  /** She said "tonight" or "in the morning", with or without an hour. */
  partOfDay: 'morning' | 'afternoon' | 'evening' | 'night' | null
  /** "For ten minutes", "in an hour and a half", in seconds. */
  duration: number | null
  repeat: Repeat | null
  /** A stretch of days to look in, both included: "next week", "in April", "this weekend". */
  span: { from: string; to: string } | null
  /** The text without the words that were read as time, in her own spelling. */
  rest: string
}

export interface Reference {
  now: number
  language: Language
  /** Decides whether 5/4 is in April or May. */
  country: Country | null
}
