import type { Language } from '../../shared/vocabulary.ts'
import { noteCues as en } from './en/notes.ts'
import { noteCues as sv } from './sv/notes.ts'

/** Every pattern is matched against her own words, with their case and punctuation. */
export interface NoteCues {
  /** The asking words before, after and in the middle of what is to be kept. */
  keepOpening: RegExp
  keepClosing: RegExp
  keepWithin: RegExp
  /** The asking words around a correction. */
  changeOpening: RegExp
  changeClosing: RegExp
  /** Plain words that overrule the fitted verb. */
  keep: RegExp
  recall: RegExp
  change: RegExp
  remove: RegExp
  /** The word for a note, and words that throw one away if she has named it. */
  note: RegExp
  discard: RegExp
  /** She is looking for something, or trying to remember it. */
  seeking: RegExp
  /** Says where a thing is, in the group `place`. */
  placed: RegExp
  newPlace: RegExp
  /** Ends the words for a thing that has been moved. */
  towards: RegExp
  /** Says that a thing is in a new place. */
  moved: RegExp
  /** Speaks of her notes, and of no subject. */
  everyNote: RegExp
  /** The end of a long word, which says what kind of thing it is: "extranyckeln" is near to "reservnyckeln". */
  compoundTail: RegExp | null
  /** The word for a note, joined to its subject: "passanteckningen". */
  joinedNote: RegExp | null
  /** Each asks for the group `words` to be added to a note. */
  extend: RegExp[]
  /** Words about notes, which say nothing of which note. */
  aboutNotes: RegExp
  latest: RegExp
  all: RegExp
  secret: RegExp
}

export const noteCuesOf: Record<Language, NoteCues> = { en, sv }
