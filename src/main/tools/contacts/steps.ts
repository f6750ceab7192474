import { listed } from '../../../shared/listed.ts'
import { contactMessages } from '../../../shared/messages/tools/contacts.ts'
import type { Fields } from '../../../shared/things.ts'
import { distinct, MOST_CHOICES } from '../choosing.ts'
import type { Scene, Step } from '../tool.ts'
import { addContact, changeContact, FIELDS, readContacts, removeContacts } from './actions.ts'
import { correctionOf } from './corrections.ts'
import { DETAILS, type Field } from './details.ts'
import type { ContactDraft } from './draft.ts'
import { labelOf, type Contact } from './finding.ts'

const BLANK = { name: '', relation: null, phone: null, email: null, address: null }

export function candidatesOf({ ids }: { ids: number[] }, { things }: Scene): Contact[] {
  return ids.flatMap((id) => things.contacts.get(id) ?? [])
}

/** The contact as it stands before her new values. */
export function entryOf(draft: ContactDraft, scene: Scene): Fields<'contacts'> {
  return candidatesOf(draft, scene)[0] ?? { ...BLANK, ...draft.person }
}

/** Two with the same name are told apart by a detail. */
export function choicesOf(contacts: Contact[]): string[] {
  const labels = contacts.map(labelOf)
  if (new Set(labels).size === labels.length) return labels
  return distinct(
    contacts.map((one) => [labelOf(one), one.phone ?? one.address ?? one.email].filter(Boolean).join(', ')),
  )
}

function askValue(field: Field, name: string, { language }: Scene): Step {
  const t = contactMessages[language]
  return { ask: { about: field, text: t.askValue(t.fields[field], name) } }
}

function adding(draft: ContactDraft, scene: Scene): Step {
  const t = contactMessages[scene.language]
  const contact = { ...entryOf(draft, scene), ...draft.values }
  const hasDetails = DETAILS.some((field) => contact[field])
  if (!contact.name) return { ask: { about: 'who', text: hasDetails ? t.askName : t.askNewName } }
  if (hasDetails) return { call: addContact.with(contact) }
  return askValue(draft.field === 'name' ? 'phone' : (draft.field ?? 'phone'), contact.name, scene)
}

function changing(draft: ContactDraft, before: Contact, scene: Scene): Step {
  const t = contactMessages[scene.language]
  const hasValues = Object.keys(draft.values).length > 0
  const values = hasValues ? draft.values : correctionOf(before, draft.request, scene.language)
  if (Object.keys(values).length === 0) {
    if (draft.field) return askValue(draft.field, before.name, scene)
    const choices = [t.fields.phone, t.fields.address, t.fields.name]
    return { ask: { about: 'field', text: t.askField(before.name), choices } }
  }
  const after = { ...before, ...values }
  if (FIELDS.every((field) => before[field] === after[field])) return { say: t.already(labelOf(before)) }
  return { call: changeContact.with({ before, after }) }
}

function showing(draft: ContactDraft, contacts: Contact[], { language }: Scene): Step {
  const t = contactMessages[language]
  const field = draft.verb === 'outside' ? 'phone' : draft.field
  const lacking = field ? contacts.filter((one) => !one[field]).map((one) => t.lacks(t.fields[field], one.name)) : []
  const call = readContacts.with({ ids: contacts.map(({ id }) => id) })
  return lacking.length > 0 ? { call, preface: lacking.join(' ') } : { call }
}

/** "Remove Karin's email" leaves Karin, but "take out her number" is how people speak of the whole entry. */
function removing({ field }: ContactDraft, contacts: Contact[]): Step {
  const [before] = contacts
  if (before?.phone && contacts.length === 1 && (field === 'email' || field === 'address') && before[field]) {
    return { call: changeContact.with({ before, after: { ...before, [field]: null } }) }
  }
  return { call: removeContacts.with(contacts) }
}

function withNobodyFound(draft: ContactDraft, scene: Scene): Step {
  const t = contactMessages[scene.language]
  const isLooking = draft.verb === 'read' || draft.verb === 'outside'
  if (draft.verb === 'add') return adding(draft, scene)
  if (draft.ids.length > 0) return { say: t.gone }
  if (isLooking && draft.values.phone) return { say: t.unknownNumber(draft.values.phone) }
  if (draft.person) return { say: (isLooking ? t.unknown : t.notFound)(draft.person.name) }
  return scene.things.contacts.all().length === 0 ? { say: t.empty } : { ask: { about: 'who', text: t.askWho } }
}

/** A new detail for a namesake needs no question if it only fills a gap or repeats what is there. */
function mayBeSomeoneElse({ verb, values }: ContactDraft, contact: Contact): boolean {
  const given = DETAILS.filter((field) => values[field])
  return (
    verb === 'add' && (given.length === 0 || given.some((field) => contact[field] && contact[field] !== values[field]))
  )
}

function stepOf(draft: ContactDraft, scene: Scene): Step {
  const t = contactMessages[scene.language]
  const contacts = candidatesOf(draft, scene)
  const [first] = contacts
  if (!first) return withNobodyFound(draft, scene)

  if (!draft.isSettled && (contacts.length > 1 || mayBeSomeoneElse(draft, first))) {
    const labels = choicesOf(contacts)
    const [text, choices] =
      draft.verb === 'add'
        ? [t.askSame(listed(labels, scene.language)), [...labels.slice(0, MOST_CHOICES - 1), t.someoneElse]]
        : [t.askWhich(listed(labels, scene.language, 'disjunction')), labels.slice(0, MOST_CHOICES)]
    return { ask: { about: 'which', text, choices } }
  }
  if (draft.verb === 'remove') return removing(draft, contacts)
  return draft.verb === 'add' || draft.verb === 'change'
    ? changing(draft, first, scene)
    : showing(draft, contacts, scene)
}

/** Asked to ring, Linden says that it cannot before anything else. */
export function nextStep(draft: ContactDraft, scene: Scene): Step {
  const step = stepOf(draft, scene)
  if (draft.verb !== 'outside') return step
  const truthFirst = (text = '') => `${contactMessages[scene.language].cannotRing} ${text}`.trim()
  if ('say' in step) return { say: truthFirst(step.say) }
  if ('ask' in step) return { ask: { ...step.ask, text: truthFirst(step.ask.text) } }
  return { ...step, preface: truthFirst(step.preface) }
}
