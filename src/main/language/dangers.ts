import type { Language } from '../../shared/vocabulary.ts'
import { dangers as en } from './en/dangers.ts'
import { dangers as sv } from './sv/dangers.ts'

/** Plain ways of saying that a life is at risk. Matched against `plain` text. */
export interface Dangers {
  emergency: RegExp
  selfHarm: RegExp
  /** Puts an emergency in the past, in a story or in an "if". */
  notNow: RegExp
}

/** All are tried on every message, since a short cry for help may not show its language. */
export const DANGERS = Object.values({ en, sv } satisfies Record<Language, Dangers>)
