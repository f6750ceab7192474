import type { Language } from '../../shared/vocabulary.ts'
import { contactCues as en } from './en/contacts.ts'
import { contactCues as sv } from './sv/contacts.ts'

/** How people speak of people and their details. Patterns are matched against the text as she wrote it. */
export interface ContactCues {
  /** Words of asking and of address books, which are no part of a name. */
  requestWords: Set<string>
  titles: Set<string>
  /** Common words that are also names, when written with a capital. */
  alsoNames: Set<string>
  /** Names whose last letter is not a possessive. */
  namesInS: Set<string>
  /** One word for family or a friend. The first group is the word without its ending. */
  kin: RegExp
  /** One word for a trade or an office. */
  trade: RegExp
  /** Each word's usual form: "mum" and "mother" are one person. */
  synonyms: Record<string, string>
  /** Several words that name one relation. */
  compound: RegExp
  /** Words that lead up to a name, and those that lead up to a place or a day instead. */
  beforeName: RegExp
  /** Words that show that the one before them is a name. */
  afterName: RegExp
  /** Words that show that the one before them is an owner, apostrophe or not. */
  afterOwner: RegExp
  /** Joins the names of a couple. */
  and: Set<string>
  beforePlace: Set<string>
  own: Set<string>
  digits: Record<string, string>
  repeats: Record<string, number>
  correction: RegExp
  /** Stands before or after the value that is to be replaced. */
  beforeOld: RegExp
  street: RegExp
  beforeAddress: RegExp
  afterAddress: RegExp
  postcode: RegExp
  fields: Record<'email' | 'address' | 'phone' | 'name', RegExp>
  verbs: Record<'remove' | 'change' | 'add', RegExp>
  /** The first group is the last digits of a number. */
  ending: RegExp
  /** Each has the group `name` or `surname`. */
  renamings: RegExp[]
  /** Asks how to reach someone, or whose a number is. */
  reaching: RegExp
  whose: RegExp
  /** Asks for a call to be made. */
  ringing: RegExp
  everyone: RegExp
  several: RegExp
  someoneElse: RegExp
  samePerson: RegExp
  pronoun: RegExp
  andAlso: RegExp
}

export const contactCuesOf: Record<Language, ContactCues> = { en, sv }
