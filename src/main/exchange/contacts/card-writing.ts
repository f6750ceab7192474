import type { Thing } from '../../../shared/things.ts'
import { componentText, textLine, uidLine, withLineFeeds, type Line } from '../content-lines.ts'
import { valuesToWrite } from './details.ts'

/** A plain number cannot be escaped, so one that needs it is marked as text. */
function phoneLine(number: string): Line[] {
  return /[\\\r\n]/.test(number) ? textLine('tel', number) : [['tel', {}, 'phone-number', number]]
}

/** In vCard 3.0, which every address book reads. A name or an address is not divided, as that would be a guess. */
export function cardText(contact: Thing<'contacts'>): string {
  const { name, relation, phone, email, address, addedBy } = contact
  return componentText('vcard', [
    ...textLine('version', '3.0'),
    ...uidLine(contact),
    ...textLine('fn', name),
    ['n', {}, 'text', ['', withLineFeeds(name), '', '', '']],
    ...valuesToWrite('phone', phone).flatMap(phoneLine),
    ...valuesToWrite('email', email).flatMap((value) => textLine('email', value)),
    ...valuesToWrite('address', address).map((value): Line => [
      'adr',
      {},
      'text',
      ['', '', withLineFeeds(value), '', '', '', ''],
    ]),
    ...textLine('x-linden-relation', relation),
    ...textLine('x-linden-added-by', addedBy),
  ])
}
