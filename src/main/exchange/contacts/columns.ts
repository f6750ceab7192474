import { joined, type Details, type Labelled } from './details.ts'

// Google's and Outlook's headings, as `keyOf` gives them.
const FULL_NAME = /^(?:name|fullname|displayname|namn)$/
const NAME_PARTS = [
  /^(?:nameprefix|title)$/,
  /^(?:firstname|givenname|förnamn)$/,
  /^(?:middlename|additionalname|mellannamn)$/,
  /^(?:lastname|familyname|surname|efternamn)$/,
  /^(?:name)?suffix$/,
]
const OTHER_NAME = /^(?:nickname|fileas|organization\d*name|company|företag)$/
const PHONE = /^(?:phone\d+value|.*(?:phone|fax|telefon)(?:number|nummer)?\d*|telefon.*|mobile?|pager|callback)$/
const EMAIL = /^(?:email\d+value|e(?:mail|post)\d*(?:add?ress)?\d*)$/
const WHOLE_ADDRESS = /^(?:(address\d+)formatted|(home|business|other)?add?ress)$/
/** In the order of an envelope. */
const ADDRESS_LINES =
  'street street2 street3 extendedaddress pobox city region state postalcode postcode country countryregion'.split(' ')
const ADDRESS_PART = new RegExp(`^(address\\d+|home|business|other|)(?:address)?(${ADDRESS_LINES.join('|')})$`)
const LABEL = /^(?:phone|email|address)\d*(?:label|type|displayname)$/
const BIRTHDAY = /^(?:birthday|birthdate|dateofbirth|födelsedag|födelsedatum)$/
const RELATION = /^relation(?:ship)?$/

const NAMES = [FULL_NAME, ...NAME_PARTS]
const KEPT = [...NAMES, PHONE, EMAIL, WHOLE_ADDRESS, ADDRESS_PART, LABEL, BIRTHDAY, RELATION]
/** Between several values in one of Google's cells. */
const DIVIDER = /\s*:::\s*/

/** A row's cells, each with the key of its heading. */
export type Row = { key: string; value: string }[]

export function keyOf(heading: string): string {
  return heading
    .normalize()
    .toLowerCase()
    .replaceAll(/[^\p{L}\d]/gu, '')
}

export function isKept(key: string): boolean {
  return KEPT.some((pattern) => pattern.test(key))
}

export function isHeader(keys: string[]): boolean {
  return keys.some((key) => NAMES.some((name) => name.test(key))) && keys.filter(isKept).length > 1
}

/** By heading, so that the order of the columns does not matter. */
function privateFirst(one: Row[number], other: Row[number]): number {
  const isPrivate = ({ key }: Row[number]) => Number(/^(?:home|mobil|emailaddress)/.test(key))
  return isPrivate(other) - isPrivate(one) || one.key.localeCompare(other.key, 'en', { numeric: true })
}

export function detailsOf(row: Row): Details {
  const under = (pattern: RegExp) => row.filter(({ key }) => pattern.test(key))
  const first = (pattern: RegExp) => under(pattern)[0]?.value ?? ''
  const labelOf = (key: string) =>
    row.find((cell) => LABEL.test(cell.key) && cell.key.replace(/(?:label|type)$/, 'value') === key)?.value ?? key
  const labelled = (pattern: RegExp) =>
    under(pattern)
      .sort(privateFirst)
      .flatMap(({ key, value }) => value.split(DIVIDER).map((one) => ({ value: one, label: labelOf(key) })))
  const parts = NAME_PARTS.map(first)

  return {
    names: [first(FULL_NAME), parts.slice(1, -1).some(Boolean) ? joined(parts, ' ') : '', first(OTHER_NAME)],
    phone: labelled(PHONE),
    email: labelled(EMAIL),
    address: addressesIn(row),
    birthday: first(BIRTHDAY),
    relation: first(RELATION),
  }
}

function addressesIn(row: Row): Labelled[] {
  const lineOf = ({ key }: Row[number]) => ADDRESS_LINES.indexOf(ADDRESS_PART.exec(key)?.[2] ?? '')
  const places = Map.groupBy(row.toSorted(privateFirst), ({ key }) => {
    const whole = WHOLE_ADDRESS.exec(key)
    return whole ? (whole[1] ?? whole[2] ?? '') : ADDRESS_PART.exec(key)?.[1]
  })
  places.delete(undefined)
  return [...places.values()].flatMap((cells) => {
    const formatted = cells.find(({ key }) => key.endsWith('formatted'))
    const columns = (formatted ? [formatted] : cells.sort((one, other) => lineOf(one) - lineOf(other))).map(
      ({ value }) => value.split(DIVIDER),
    )
    return Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_none, index) => ({
      value: joined(
        columns.flatMap((values) => values[index]?.split('\n') ?? []),
        ', ',
      ),
      label: '',
    }))
  })
}
