import type { Ingredient, Unit } from '../../shared/units.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { measureCues as en } from './en/convert.ts'
import { measureCues as sv } from './sv/convert.ts'

export interface MeasureCues {
  /** Her words for each unit. Recipes cross borders, so those of every language are always listened for. */
  units: Partial<Record<Unit, string>>
  /** Rewritten, in lower case and digits, before units are looked for. */
  rewrites: [RegExp, string][]
  /** The rest are matched against `plain` text. */
  ingredients: Record<Ingredient, RegExp>
  /** Ends the words before the unit that she wants. */
  wanted: RegExp
  /** She wants a particular unit, though it may be one that Linden does not know. */
  howMany: RegExp
  /** Ends the words before a unit that she means one of. */
  one: RegExp
  american: RegExp
  british: RegExp
  medicine: RegExp
  currency: RegExp
}

export const measureCuesOf: Record<Language, MeasureCues> = { en, sv }
