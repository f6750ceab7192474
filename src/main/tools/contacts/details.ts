import type { Fields } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { contactCuesOf } from '../../language/contacts.ts'
import { after, unquoted, unshouted } from '../../language/verbatim.ts'
import type { Setting } from '../action.ts'
import { DETAIL_MARK, inNameCase } from './names.ts'
import { readPhone } from './phone.ts'

export const DETAILS = ['phone', 'email', 'address'] as const
export type Details = Partial<Pick<Fields<'contacts'>, (typeof DETAILS)[number]>>
export type Field = (typeof DETAILS)[number] | 'name'

const EMAIL = /(?<![\p{L}\d._+-])[\p{L}\d._+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,4}/u
const LONGEST_ADDRESS = 120

/** The detail that she speaks of: "email address" is the email. */
export function fieldIn(text: string, language: Language): Field | null {
  const { fields } = contactCuesOf[language]
  return (['email', 'address', 'phone', 'name'] as const).find((field) => fields[field].test(text)) ?? null
}

/** An address starts at a street with a number, or after words such as "lives at", and runs until she moves on. */
function addressIn(text: string, language: Language): string | null {
  const cues = contactCuesOf[language]
  const street = cues.street.exec(text)
  const lead = cues.beforeAddress.exec(text)
  const untilSheMovesOn = (words: string) =>
    words.split(new RegExp(`[.!?;\n${DETAIL_MARK}]`))[0]?.split(cues.afterAddress)[0] ?? ''
  const announced = lead ? unquoted(untilSheMovesOn(after(lead))) : ''
  const atStreet = street ? unquoted(street[0] + untilSheMovesOn(after(street))) : ''
  const isAnnouncedWhole = /\d/.test(announced) && announced.includes(atStreet) && !cues.fields.address.test(announced)
  const address = isAnnouncedWhole ? announced : atStreet
  return address && address.length <= LONGEST_ADDRESS ? address : null
}

/** The number, email and address in her words, and what is left, with a mark where each stood. */
export function readDetails(text: string, setting: Setting): { details: Details; rest: string } {
  const details: Details = {}
  const email = EMAIL.exec(text)?.[0]
  if (email) details.email = unshouted(email)
  let rest = text.replace(EMAIL, DETAIL_MARK)

  const number = readPhone(rest, setting, DETAIL_MARK)
  if (number) details.phone = number.phone
  rest = number?.rest ?? rest

  const address = addressIn(rest, setting.language)
  if (address) details.address = address === address.toUpperCase() ? inNameCase(address) : address
  return { details, rest: address ? rest.replace(address, DETAIL_MARK) : rest }
}
