import { KINDS, thingSchemas, type Fields, type Kind } from '../../shared/things.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { Shelves } from '../storage/things.ts'
import { unseenBirthdays } from './contacts/birthdays.ts'
import type { Things } from './incoming.ts'

interface Unseen {
  kind: Kind
  fields: Fields<Kind>
}

/** Other programs keep neither, so a thing that comes back without them is still the same thing. */
const LINDENS_OWN = ['addedBy', 'needsBooking']

/** These change as she ticks, pays and answers, so an older export must not bring a second copy. */
const PROGRESS = ['isDone', 'markedPaidOn', 'answer', 'answeredAt']

/** Parsing puts the fields in one order, and drops the id. */
function identityOf(kind: Kind, fields: Fields<Kind>): string {
  const parsed = thingSchemas[kind].parse(fields)
  // A repeating reminder's day moves on each time it rings.
  const lasting = 'at' in parsed && parsed.repeat ? { ...parsed, at: parsed.at.split('T')[1] } : parsed
  return JSON.stringify(
    Object.entries(lasting).filter(([key]) => !LINDENS_OWN.includes(key) && !PROGRESS.includes(key)),
  ).normalize()
}

/** What the files hold and the shelves do not. */
export function unseenThings(shelves: Shelves, files: Things[], language: Language): Unseen[] {
  const unseen = unseenOfEachKind(shelves, files)
  const birthdays = files.flatMap((file) => file.birthdays ?? [])
  if (birthdays.length === 0) return unseen
  const diary = [...shelves.events.all(), ...files.flatMap((file) => file.events ?? [])]
  return [
    ...unseen,
    ...unseenBirthdays(birthdays, diary, language).map((fields): Unseen => ({ kind: 'events', fields })),
  ]
}

/** Twins within one file are both kept, as she may have meant both. */
function unseenOfEachKind(shelves: Shelves, files: Things[]): Unseen[] {
  return KINDS.filter((kind) => files.some((file) => file[kind]?.length)).flatMap((kind) => {
    const grouped = (things: Fields<Kind>[]) => Map.groupBy(things, (fields) => identityOf(kind, fields))
    const held = grouped(shelves[kind].all())
    return files.flatMap((file) => {
      const things: Fields<Kind>[] = file[kind] ?? []
      const unseen = new Set<Fields<Kind>>()
      for (const [identity, twins] of grouped(things)) {
        const count = held.get(identity)?.length ?? 0
        if (twins.length > count) held.set(identity, twins)
        for (const fields of twins.slice(count)) unseen.add(fields)
      }
      return things.filter((fields) => unseen.delete(fields)).map((fields) => ({ kind, fields }))
    })
  })
}
