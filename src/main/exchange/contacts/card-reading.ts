import type { LeftOut } from '../../../shared/messages/file-remarks.ts'
import type { Incoming } from '../incoming.ts'
import { createLosses } from '../losses.ts'
import { refuseTooMany } from '../small-file.ts'
import { cardsIn, partsOf, textOf, type CardLine } from './card-lines.ts'
import { joined, thingsOf, type Details } from './details.ts'

/** What is kept, and what is only the file's own book-keeping. */
const NO_LOSS = /^(?:fn|n|tel|email|adr|bday|label|x-linden-.+|version|prodid|uid|rev|x-ab(?:label|adr|uid))$/
const LEFT_OUT = new Map<string, LeftOut>([
  ['anniversary', 'anniversaries'],
  ['note', 'notes'],
  ['photo', 'photographs'],
  ['org', 'workplaces'],
  ['title', 'jobTitles'],
  ['role', 'jobTitles'],
  ['nickname', 'nicknames'],
  ['url', 'webAddresses'],
  ['categories', 'groups'],
])

export function parseCards(text: string): Incoming {
  const losses = createLosses()
  const cards = cardsIn(text)
  refuseTooMany(cards.length, 'tooManyContacts')
  if (cards.length === 0) losses.remark((t) => t.empty)
  for (const { name, raw } of cards.flat())
    if (raw && !NO_LOSS.test(name)) losses.leaveOut(LEFT_OUT.get(name) ?? 'other')
  return { things: thingsOf(cards.map(detailsOf), losses), remarks: losses.inWords() }
}

function detailsOf(card: CardLine[]): Details {
  const first = (name: string) => card.find((line) => line.name === name)
  const all = (name: string, read: (line: CardLine) => string) =>
    card.filter((line) => line.name === name).map((line) => ({ value: read(line), label: line.parameters }))
  const [family = '', given = '', middle = '', prefix = '', suffix = ''] = partsOf(first('n'))
  const own = [textOf(first('fn')), joined([prefix, given, middle, family, suffix], ' ')]
  const addresses = all('adr', (line) => joined(partsOf(line), ', ')).filter(({ value }) => value)

  return {
    // Only what is needed is decoded, so that a fault in the rest does not stop the import.
    names: joined(own, '') ? own : [textOf(first('nickname')), joined(partsOf(first('org')), ', ')],
    phone: all('tel', (line) => textOf(line).replace(/^tel:/i, '')),
    email: all('email', (line) => textOf(line).replace(/^mailto:/i, '')),
    address: addresses.length > 0 ? addresses : all('label', textOf),
    birthday: first('bday')?.raw ?? '',
    relation: textOf(first('x-linden-relation')),
    addedBy: textOf(first('x-linden-added-by')),
  }
}
