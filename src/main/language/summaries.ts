import type { Language } from '../../shared/vocabulary.ts'
import { summaryCues as en } from './en/summaries.ts'
import { summaryCues as sv } from './sv/summaries.ts'

export interface SummaryCues {
  /** Matched against text as written: an opening that adds nothing to its sentence. */
  filler: RegExp
  /** Matched against text as written: a comma with a whole statement on either side. */
  splice: RegExp
  /** Matched against text as written: the start of a clause that the sentence could do without. */
  afterthought: RegExp
  /** The rest are matched against `plain` text. A sentence with one of these is true only as a whole. */
  condition: RegExp
  negation: RegExp
  correction: RegExp
  /** Says what someone wants or means to do, which is usually why they are talking. */
  purpose: RegExp
  /** Words that a verb or an adjective follows, and seldom a noun. */
  beforeVerb: Set<string>
  /** Two words that a noun follows, though the second is a pronoun. */
  owning: RegExp
  /** Words that a noun follows. */
  articles: Set<string>
  /** The form of a word that cannot end a title. */
  notNoun: RegExp
  /** Matched against a word as written: it owns the next. */
  owner: RegExp
  /** Words that tie one noun to the next: "spots on the roses". */
  links: Set<string>
  /** Words that are no names, but take a capital. */
  capitals: Set<string>
  /** The form of a word that nothing follows in its noun phrase. */
  closing: RegExp
  /** Words that make a poor title, though they help to tell subjects apart. */
  vague: Set<string>
  /** Vague words that may end a title after a naming word: "shopping list". */
  heads: Set<string>
  /** Words that a time of day follows. */
  beforeTime: Set<string>
  /** What a summary may say that its source does not. */
  reporting: Set<string>
}

export const summaryCuesOf: Record<Language, SummaryCues> = { en, sv }
