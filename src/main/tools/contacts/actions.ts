import { z } from 'zod'
import { addedByLine } from '../../../shared/describe-thing.ts'
import { listed } from '../../../shared/listed.ts'
import { contactMessages } from '../../../shared/messages/tools/contacts.ts'
import { thingSchemas, type Fields } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { defineAction } from '../action.ts'
import { DETAILS } from './details.ts'
import { labelOf } from './finding.ts'

type Entry = Fields<'contacts'>

export const FIELDS = ['name', 'relation', ...DETAILS] as const
const saved = thingSchemas.contacts.extend({ id: z.int() })

function linesOf(contact: Entry, language: Language): string[] {
  const { fields } = contactMessages[language]
  return [
    labelOf(contact),
    ...DETAILS.flatMap((field) => (contact[field] ? `${fields[field]}: ${contact[field]}` : [])),
    addedByLine(contact, { language }) ?? [],
  ].flat()
}

function titleOf({ name, phone }: Entry): string {
  return phone ? `${name}, ${phone}` : name
}

export const addContact = defineAction({
  name: 'contacts.add',
  category: 'communication',
  input: thingSchemas.contacts,
  access: { contacts: 'write' },
  propose: (contact, { language }) => ({ ...contactMessages[language].add, details: linesOf(contact, language) }),
  run(contact, { contacts }) {
    contacts.add(contact)
    return contact
  },
  receipt: (contact, { language }) => ({
    text: [contactMessages[language].added, ...linesOf(contact, language)].join('\n'),
    title: titleOf(contact),
  }),
})

export const readContacts = defineAction({
  name: 'contacts.read',
  category: 'search',
  input: z.object({ ids: z.array(z.int()) }),
  access: { contacts: 'read' },
  run: ({ ids }, { contacts }) => ids.flatMap((id) => contacts.get(id) ?? []),
  receipt: (found, { language }) => ({
    text: found.map((contact) => linesOf(contact, language).join('\n')).join('\n\n'),
    title: found.length === 1 && found[0] ? titleOf(found[0]) : contactMessages[language].title,
  }),
})

export const changeContact = defineAction({
  name: 'contacts.change',
  category: 'communication',
  input: z.object({ before: saved, after: thingSchemas.contacts }),
  access: { contacts: 'write' },
  propose({ before, after }, { language }) {
    const t = contactMessages[language]
    const changes = FIELDS.filter((field) => before[field] !== after[field]).flatMap((field) => [
      ...(before[field] ? [t.old(t.fields[field], before[field])] : []),
      t.new(t.fields[field], after[field]),
    ])
    return { ...t.change, details: [labelOf(before), ...changes] }
  },
  run({ before, after }, { contacts }) {
    contacts.change(before.id, after)
    return after
  },
  receipt: (contact, { language }) => ({
    text: [contactMessages[language].changed, ...linesOf(contact, language)].join('\n'),
    title: titleOf(contact),
  }),
})

export const removeContacts = defineAction({
  name: 'contacts.remove',
  category: 'communication',
  input: z.array(saved).min(1),
  access: { contacts: 'write' },
  propose: (unwanted, { language }) => ({
    ...contactMessages[language].remove,
    details: unwanted.flatMap((contact) => linesOf(contact, language)),
  }),
  run(unwanted, { contacts }) {
    for (const { id } of unwanted) contacts.remove(id)
    return unwanted.map(({ name }) => name)
  },
  receipt(names, { language }) {
    const t = contactMessages[language]
    const all = listed(names, language)
    return { text: t.removed(all), title: t.removedTitle(all) }
  },
})
