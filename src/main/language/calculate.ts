import type { Language } from '../../shared/vocabulary.ts'
import { sumCues as en } from './en/calculate.ts'
import { sumCues as sv } from './sv/calculate.ts'

/** Matched against an outline of her words: lower case, no punctuation, # for a number and % for a percentage. */
export interface SumCues {
  /** Rewritten before the outline is made. */
  rewrites: [RegExp, string][]
  /** The words for each sign, as they stand between two numbers. */
  operators: Record<'+' | '−' | '×' | '÷', string>
  /** Asks for a list of numbers to be added up. */
  total: RegExp
  /** A number that is plainly a price. Matched against her words with digits. */
  price: RegExp
  /** Shows that some price is not simply to be added once. */
  notAdded: RegExp
  average: RegExp
  /** A message that is nothing but numbers joined by "and". */
  bareList: RegExp
  /** Makes a story of several numbers mean something other than it seems to. */
  twist: RegExp
  /** Asks for a step that the words between the numbers do not give. */
  furtherStep: RegExp
  /**
   * Everyday ways to ask for a sum, the first that fits winning. In the sum, a to d are her numbers in order, and
   * `more` and `less` the larger and smaller of two. One fits only if it uses every number that she gave.
   */
  stories: [RegExp, string][]
}

export const sumCuesOf: Record<Language, SumCues> = { en, sv }
