import { SEPARATORS, valuesOf, type Detail } from '../../../shared/contact-details.ts'
import type { Fields } from '../../../shared/things.ts'
import type { Things } from '../incoming.ts'
import type { Losses } from '../losses.ts'
import { birthdaysOf } from './birthdays.ts'

export interface Labelled {
  value: string
  /** Such as "cell,pref" or "Home Fax". */
  label: string
}

export interface Details extends Record<Detail, Labelled[]> {
  /** Best first. */
  names: string[]
  /** As it is written. */
  birthday: string
  relation?: string
  addedBy?: string
}

const isFax = ({ label }: Labelled) => /fax/i.test(label)
const isPreferred = ({ label }: Labelled) => /pref|primary|^\*/i.test(label)
const rankOf = (one: Labelled) => (isFax(one) ? 1 : isPreferred(one) ? -1 : 0)

export function joined(parts: string[], separator: string): string {
  return parts.flatMap((part) => part.trim() || []).join(separator)
}

function fieldOf(detail: Detail, values: Labelled[]): string {
  const sorted = values.filter(({ value }) => value.trim()).toSorted((one, other) => rankOf(one) - rankOf(other))
  const shown = sorted.map((one) => one.value.trim() + (isFax(one) ? ' (fax)' : ''))
  return [...new Set(shown)].join(SEPARATORS[detail])
}

/** The values that stand in a field, or the whole of it if they would not come back the same. */
export function valuesToWrite(detail: Detail, field: string | null): string[] {
  if (!field) return []
  const values = valuesOf(detail, field)
  return fieldOf(
    detail,
    values.map((value) => ({ value, label: '' })),
  ) === field
    ? values
    : [field]
}

export function thingsOf(people: Details[], losses: Losses): Things {
  const kept = people.flatMap((details) => {
    const contact = contactOf(details, losses)
    return contact ? { contact, name: contact.name, written: details.birthday.trim() } : []
  })
  return { contacts: kept.map(({ contact }) => contact), birthdays: birthdaysOf(kept, losses) }
}

/** One with no name goes by an address or a number. With none of those there is no contact. */
function contactOf(details: Details, losses: Losses): Fields<'contacts'> | null {
  const fitted = (text = '') => losses.fitted(text.trim()) || null
  const field = (detail: Detail) => fitted(fieldOf(detail, details[detail]))
  const [phone, email, address, addedBy] = [field('phone'), field('email'), field('address'), fitted(details.addedBy)]
  const name = fitted(details.names.find((one) => one.trim())) ?? email ?? phone ?? address
  if (name) return { name, relation: fitted(details.relation), phone, email, address, ...(addedBy && { addedBy }) }
  losses.leaveOut('emptyContacts')
  return null
}
