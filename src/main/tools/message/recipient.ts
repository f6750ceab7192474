import { valuesOf } from '../../../shared/contact-details.ts'
import { capitalised } from '../../../shared/capitalised.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { contactCuesOf } from '../../language/contacts.ts'
import { messageCuesOf } from '../../language/message.ts'
import { after, everyMatch } from '../../language/verbatim.ts'
import { labelOf, type Contact } from '../contacts/finding.ts'
import { isRole, LONGEST_NAME, personOf, wordsIn, type Word } from '../contacts/names.ts'

/** Keeps a long paste from costing more than a request. */
const MOST_TRIES = 6

export interface Recipient {
  name: string
  /** Her words for them, to look them up by: "my daughter Karin". */
  said: string
  /** A `role` is someone whose name is not known ("my daughter"), and a `group` may be several ("the choir"). */
  kind: 'named' | 'role' | 'group' | 'organisation'
  email: string | null
}

function kindOf(name: string, isDescribed: boolean, language: Language): Recipient['kind'] {
  if (messageCuesOf[language].organisation.test(name)) return 'organisation'
  if (wordsIn(name, language).some(isRole)) return 'role'
  return isDescribed ? 'group' : 'named'
}

export function recipientOf(contact: Contact, language: Language): Recipient {
  return {
    name: contact.name,
    said: labelOf(contact),
    kind: kindOf(contact.name, false, language),
    email: valuesOf('email', contact.email)[0] ?? null,
  }
}

/** Without a capital or a "the" to go by, a name is one word: "text huw save me a seat". */
function continues(run: Word[], word: Word, hasDeterminer: boolean): boolean {
  const last = run.at(-1)
  if (!last) return true
  if (!word.isJoined || run.length >= LONGEST_NAME) return false
  if (word.isCapital) return !hasDeterminer || last.isCapital || isRole(last)
  if (last.kind === 'title' || (last.isOwner && isRole(word))) return true
  return !last.isCapital && (hasDeterminer ? !isRole(last) || last.kind === 'trade' : last.kind === 'kin')
}

/** The recipient that a text starts with, and the words after. If she `usesCapitals`, a word without one is no name. */
export function leadingRecipient(
  text: string,
  language: Language,
  usesCapitals = false,
): { recipient: Recipient; rest: string } | null {
  const { articles, objects, requestWords, sentenceStart } = messageCuesOf[language]
  const words = wordsIn(text, language)
  const opening = words[0]?.key ?? ''
  const hasDeterminer = contactCuesOf[language].own.has(opening) || articles.has(opening)
  const start = hasDeterminer ? 1 : 0
  const run: Word[] = []
  for (const [index, word] of words.slice(start).entries()) {
    const isCouple =
      contactCuesOf[language].and.has(word.key) && run.at(-1)?.isCapital && isName(words[start + index + 1])
    const isPlacedAsName = index === 0 && text.startsWith(' ') && word.isCapital && !sentenceStart.test(word.text)
    const isStop = !isPlacedAsName && (word.kind === 'filler' || requestWords.has(word.key))
    if (!isCouple && (isStop || !continues(run, word, hasDeterminer))) break
    run.push(word)
  }
  const [first, last] = [run[0], run.at(-1)]
  if (!first || !last || (!first.isCapital && !isRole(first) && objects.has(opening))) return null

  const said = text.slice(first.start, last.end)
  const hasCapital = run.some(({ isCapital }) => isCapital)
  const isDescribed = hasCapital ? articles.has(opening) : hasDeterminer || usesCapitals
  const name = isDescribed ? capitalised(hasCapital ? said : said.toLowerCase()) : personOf(run).name
  return {
    recipient: { name, said, kind: kindOf(name, isDescribed, language), email: null },
    rest: text.slice(last.end),
  }
}

function isName(word: Word | undefined): boolean {
  return word?.kind === 'other' && word.isCapital
}

/** Whom a request is addressed to, and the words on each side of them. */
export function recipientIn(
  text: string,
  language: Language,
): { recipient: Recipient; before: string; rest: string } | null {
  const { beforeRecipient } = messageCuesOf[language]
  const usesCapitals = /^\p{Lu}/u.test(text) && text !== text.toUpperCase() && text.endsWith('.')
  for (const pattern of beforeRecipient) {
    for (const match of everyMatch(text, pattern).slice(0, MOST_TRIES)) {
      const found = leadingRecipient(after(match), language, usesCapitals)
      if (!found) continue
      // After a bare "to", an unknown word without a capital is more often a verb than a name.
      const isVerb =
        /^ \p{Ll}/u.test(after(match)) &&
        after(match).startsWith(found.recipient.said, 1) &&
        ['named', 'group'].includes(found.recipient.kind)
      if (pattern !== beforeRecipient.at(-1) || !isVerb)
        return { ...found, before: text.slice(0, match.index) + match[0] }
    }
  }
  return null
}
