import { valuesOf } from '../../../shared/contact-details.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { contactCuesOf } from '../../language/contacts.ts'
import { READ_LENGTH, wordsOf } from '../../language/text.ts'
import { unquoted } from '../../language/verbatim.ts'
import type { Verb } from '../../understanding/verbs.ts'
import { picked } from '../choosing.ts'
import type { Scene, Tool } from '../tool.ts'
import { correctionOf } from './corrections.ts'
import { fieldIn, readDetails } from './details.ts'
import type { ContactDraft } from './draft.ts'
import { contactsMeant, contactsMentioned, contactsNamed, type Contact } from './finding.ts'
import { inNameCase, LONGEST_NAME, personIn, wordsIn, type Person } from './names.ts'
import { digitsOf } from './phone.ts'
import { candidatesOf, choicesOf, entryOf } from './steps.ts'
import { verbOf } from './verb.ts'

const LONGEST_ANSWER = 12
/** A number such as 111 or 1177 is taken only as the answer to a question. */
const SHORT_NUMBER = /^\d{3,5}$/

function idsOf(contacts: Contact[]): number[] {
  return contacts.map(({ id }) => id)
}

/** Those who may be the person that she is adding: "Karin" may be Karin Lund, but "Karin Berg" is not. */
function namesakesOf(person: Person | null, { things, language }: Scene): number[] {
  if (!person) return []
  const contacts = things.contacts.all()
  const sharing = (words: string, among: Contact[]) =>
    wordsIn(words, language)
      .filter(({ kind }) => kind !== 'title')
      .reduce((left, word) => contactsMentioned(word.text, left, language), among)
  const namesakes = sharing(person.name, contactsMentioned(person.name, contacts, language))
  return idsOf(namesakes.filter((one) => !one.relation || sharing(person.relation ?? '', [one]).length > 0))
}

export function readRequest(request: { text: string; verb: Verb }, scene: Scene): ContactDraft {
  const { language } = scene
  const cues = contactCuesOf[language]
  const text = request.text.slice(0, READ_LENGTH)
  const { details, rest } = readDetails(text, scene)
  const verb = verbOf(text, request.verb, details, scene)
  const person = personIn(rest, language)
  const draft = { verb, request: text, person, field: fieldIn(rest, language), values: details, isSettled: false }
  if (verb === 'add') return { ...draft, ids: namesakesOf(person, scene) }

  const contacts = scene.things.contacts.all()
  const owners = contacts.filter(({ phone }) =>
    valuesOf('phone', phone).some((one) => digitsOf(one) === digitsOf(details.phone ?? '')),
  )
  if (verb !== 'change' && owners.length > 0) return { ...draft, ids: idsOf(owners) }

  const meant = contactsMeant(rest, contacts, language)
  if (verb === 'read' && meant.length === 0 && !person && !details.phone && cues.everyone.test(text)) {
    return { ...draft, ids: idsOf(contacts), field: null, isSettled: true }
  }
  if (verb === 'change' && meant.length === 0 && person && Object.keys(details).length > 0) {
    return { ...draft, verb: 'add', ids: [] }
  }
  const eachPart = rest.split(cues.several).map((part) => contactsNamed(part, contacts, language))
  const several = new Set(eachPart.every(({ length }) => length <= 1) ? eachPart.flat() : [])
  if (verb !== 'change' && verb !== 'outside' && several.size > 1) {
    return { ...draft, ids: idsOf([...several]), isSettled: true }
  }
  return { ...draft, ids: idsOf(meant) }
}

function withChoice(draft: ContactDraft, text: string, scene: Scene): ContactDraft | null {
  const { language } = scene
  const candidates = candidatesOf(draft, scene)
  const button = picked(text, candidates, choicesOf(candidates))
  const chosen = button ? [button] : contactsMeant(text, candidates, language)
  if (!button && draft.verb === 'add' && contactCuesOf[language].someoneElse.test(text)) return { ...draft, ids: [] }
  const isSame = draft.verb === 'add' && candidates.length === 1 && contactCuesOf[language].samePerson.test(text)
  if (isSame) return { ...draft, isSettled: true }
  return chosen.length > 0 ? { ...draft, ids: idsOf(chosen), isSettled: chosen.length === 1 } : null
}

/** Her answer where any words will do, such as the name of a house. */
function valuesIn(text: string, about: string | null, language: Language): ContactDraft['values'] | null {
  const words = unquoted(text)
  if (!words || wordsOf(words).length > LONGEST_ANSWER) return null
  if (about === 'phone') return SHORT_NUMBER.test(words) ? { phone: words } : null
  if (about === 'address') return { address: words }
  return about === 'name' ? { name: personIn(words, language)?.name ?? inNameCase(words) } : null
}

export const readReply: Tool<ContactDraft>['amend'] = (draft, reply, scene) => {
  const { language } = scene
  const { about, isAside } = reply
  const text = reply.text.slice(0, READ_LENGTH)
  if (about === 'which') return isAside ? null : withChoice(draft, text, scene)

  const { details, rest } = readDetails(text, scene)
  const hasDetails = Object.keys(details).length > 0
  const values = { ...draft.values, ...details }
  if (about === 'who') {
    const person = personIn(rest, language)
    if (!person || (isAside && !hasDetails)) return null
    const meant = () => idsOf(contactsMeant(rest, scene.things.contacts.all(), language))
    return { ...draft, person, values, ids: draft.verb === 'add' ? namesakesOf(person, scene) : meant() }
  }

  if (draft.verb !== 'add' && draft.verb !== 'change') return null
  if (hasDetails) return isAside && isAboutAnother(draft, rest, scene) ? null : { ...draft, values }
  if (isAside && about !== null) return null
  const free = valuesIn(text, about, language)
  if (free) return { ...draft, values: { ...values, ...free } }

  const current = { ...entryOf(draft, scene), ...values }
  const field = fieldIn(text, language)
  const correction = correctionOf(current, text, language)
  if (Object.keys(correction).length > 0) return { ...draft, values: { ...values, ...correction } }
  return about === 'field' && field ? { ...draft, field } : null
}

/** "Save Bob's number, 01632 960114" is a new request, even while Linden waits for Karin's. */
function isAboutAnother(draft: ContactDraft, text: string, scene: Scene): boolean {
  const entry = { ...entryOf(draft, scene), id: 0 }
  return personIn(text, scene.language) !== null && contactsMeant(text, [entry], scene.language).length === 0
}

/** "And her address?", "her email is karin@example.org", "and Bob's?" */
export function readFollowUp(done: ContactDraft, text: string, scene: Scene): ContactDraft | null {
  const { language } = scene
  if (done.verb === 'remove' || wordsOf(text).length > LONGEST_ANSWER) return null
  const { details, rest } = readDetails(text, scene)
  const contacts = scene.things.contacts.all()
  const { pronoun, andAlso, verbs } = contactCuesOf[language]
  if (personIn(rest, language)) {
    const isOnlyAName = wordsIn(rest, language).length <= LONGEST_NAME && andAlso.test(text)
    const isAnother = done.verb === 'read' && isOnlyAName && contactsNamed(rest, contacts, language).length > 0
    return isAnother ? readRequest({ text, verb: 'read' }, scene) : null
  }

  const field = fieldIn(rest, language)
  const hasDetails = Object.keys(details).length > 0
  if (!hasDetails && !(field && (pronoun.test(text) || andAlso.test(text)))) return null
  const ids = done.ids.length > 0 ? done.ids : idsOf(contacts.slice(-1))
  const verb = hasDetails || verbs.change.test(text) ? 'change' : verbs.remove.test(text) ? 'remove' : 'read'
  return { ...done, verb, request: text, ids, field, values: details }
}
