import type { Language } from '../../shared/vocabulary.ts'
import { memoryCues as en } from './en/memory.ts'
import { memoryCues as sv } from './sv/memory.ts'

/** Matched against `plain` text. */
export interface MemoryCues {
  /** Words that may stand before a question. */
  leadIn: RegExp
  filler: RegExp
  /** It starts like a question, but with no question mark it is a memory or an exclamation. */
  tells: RegExp
  asksFact: RegExp
  /** A question that only something she has said could answer. */
  asksAboutHer: RegExp
  /** She asks what was said, in so many words. */
  asksWhatWasSaid: RegExp
  asksWhatLindenSaid: RegExp
  /** It has "my" in it, but wants advice. */
  asksAdvice: RegExp
  /** Words of such a question that say nothing of its subject. */
  framing: RegExp
  correction: RegExp
  /** How a message starts that corrects the one before it. */
  secondThought: RegExp
  asksWhen: RegExp
  namesTime: RegExp
  aboutSpeaker: RegExp
  /** Days back to the start of the period, and to its end. */
  periods: [RegExp, number, number][]
  /** What a named speaker would call themselves, plain and possessive. */
  self: [string, string]
}

export const MEMORY_CUES: Record<Language, MemoryCues> = { en, sv }
