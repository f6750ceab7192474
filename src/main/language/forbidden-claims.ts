import type { Language } from '../../shared/vocabulary.ts'
import { claims as en } from './en/forbidden-claims.ts'
import { claims as sv } from './sv/forbidden-claims.ts'

/** What a model must not say. Each pattern matches `plain` text as soon as the claim's deciding word has come. */
export interface Claims {
  /** That Linden has done, or will do, something in the world. */
  action: RegExp
  /** That something has been paid, booked or sent. A letter may truly say so. */
  outcome: RegExp
  /** That Linden is a person, or has a body, a family or a past. */
  human: RegExp
  /** The weather, opening hours and departures. */
  live: RegExp
  dose: RegExp
  /** That a letter or text is safe. */
  vouching: RegExp
  scolding: RegExp
}

/** All are tried on every reply, since a model may answer in either language. */
export const CLAIMS = Object.values({ en, sv } satisfies Record<Language, Claims>)
