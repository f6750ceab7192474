import type { Language } from '../../shared/vocabulary.ts'
import { preferenceCues as en } from './en/preferences.ts'
import { preferenceCues as sv } from './sv/preferences.ts'

/** Matched against one clause of `plain` text. */
export interface PreferenceCues {
  /** Words that may stand around a wish without adding to it. */
  padding: Set<string>
  /** Words at which a new clause starts. Matched against her own text. */
  joining: RegExp
  /** What follows is her name, perhaps with a surname. */
  introduction: RegExp
  /** What follows is exactly what to call her. */
  address: RegExp
  titles: Set<string>
  /** They follow those cues in everyday speech, and name nobody. */
  notNames: RegExp
  /** She is passing on someone else's words. */
  reporting: RegExp
  asksName: RegExp
  shorter: RegExp
  longer: RegExp
  /** After a question like this, "too long" is her answer to it. */
  asksLength: RegExp
}

export const PREFERENCE_CUES: Record<Language, PreferenceCues> = { en, sv }
