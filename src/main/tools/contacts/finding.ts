import type { Fields, Thing } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { contactCuesOf } from '../../language/contacts.ts'
import { plain } from '../../language/text.ts'
import { bestMatches } from '../matching.ts'
import { wordsIn, type Word } from './names.ts'

export type Contact = Thing<'contacts'>

/** A name says more than a relation: "Karin's son" is nearer to Karin than to her own son. */
const WEIGHT_OF_NAME = 1.5
/** In a longer message, a word that is only like a name is more often chance than a typo. */
const MOST_WORDS_FOR_TYPOS = 3

/** "Karin Lund (daughter)" */
export function labelOf({ name, relation }: Pick<Fields<'contacts'>, 'name' | 'relation'>): string {
  return relation ? `${name} (${relation})` : name
}

/** One form for "dotter" and "dotterns", "Karin" and "Karins", "mum" and "mother". */
function baseOf({ key }: Word, language: Language): string {
  const { kin, trade, synonyms } = contactCuesOf[language]
  const base = kin.exec(key)?.[1] ?? trade.exec(key)?.[1] ?? key.replace(/(?<=..)s$/, '')
  return (Object.hasOwn(synonyms, base) ? synonyms[base] : undefined) ?? base
}

function scoresOf(text: string, contacts: Contact[], language: Language): number[] {
  // "The doctor" may be Dr Patel, but "Dr Green" is not.
  const spoken = wordsIn(text, language).filter(
    (word, index, all) => word.kind !== 'title' || all[index + 1]?.kind !== 'other',
  )
  const said = new Set(spoken.map((word) => baseOf(word, language)))
  const { synonyms } = contactCuesOf[language]
  return contacts.map((contact) => {
    const words = wordsIn(labelOf(contact), language)
    const telling = words.filter(({ kind, key }) => kind !== 'filler' && (kind !== 'title' || key in synonyms))
    const found = (telling.length > 0 ? telling : words).filter((word) => said.has(baseOf(word, language)))
    return found.reduce((sum, { kind }) => sum + (kind === 'other' ? WEIGHT_OF_NAME : 1), 0)
  })
}

/** Everyone whom her words name at all, as in "remove Astrid and Nanna". */
export function contactsMentioned(text: string, contacts: Contact[], language: Language): Contact[] {
  const scores = scoresOf(text, contacts, language)
  return contacts.filter((_, index) => scores[index])
}

/** Those whom her words fit best, by name or relation, with no allowance for typos. */
export function contactsNamed(text: string, contacts: Contact[], language: Language): Contact[] {
  const labelled = contacts.filter((contact) => plain(labelOf(contact)) === plain(text))
  if (labelled.some(({ relation }) => relation)) return labelled
  const scores = scoresOf(text, contacts, language)
  const best = Math.max(...scores)
  return contacts.filter((_, index) => best > 0 && scores[index] === best)
}

/** Allows a typo in a name, but never in a relation: a granddaughter is not a daughter. */
export function contactsMeant(text: string, contacts: Contact[], language: Language): Contact[] {
  const named = contactsNamed(text, contacts, language)
  const uncommon = (words: string) =>
    wordsIn(words, language).flatMap((word) => (word.kind === 'other' ? [word.text] : []))
  const said = uncommon(text)
  if (named.length > 0 || said.length > MOST_WORDS_FOR_TYPOS) return named
  return bestMatches(said.join(' '), contacts, (contact) => uncommon(labelOf(contact)).join(' '), language)
}
