import type { Language } from '../../shared/vocabulary.ts'
import { numberWords as en } from './en/numbers.ts'
import { numberWords as sv } from './sv/numbers.ts'

/** How one language writes numbers. The patterns are matched against her own text, punctuation and all. */
export interface NumberWords {
  values: Record<string, number>
  /** Words for 1 that are articles unless a larger number or a fraction follows. */
  articles: string
  and: string
  point: string
  /** Each pattern with its denominator. */
  fractions: [string, number][]
  /** A half that needs no numerator. */
  half: RegExp
  /** What follows a fraction that is a time of day. */
  clockTime: string
  /** A number written with separators between its thousands. */
  grouped: RegExp
}

export const numberWordsOf: Record<Language, NumberWords> = { en, sv }
