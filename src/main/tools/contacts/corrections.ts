import type { Fields } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { contactCuesOf } from '../../language/contacts.ts'
import { fieldIn } from './details.ts'
import { inNameCase, wordsIn } from './names.ts'

function withEnding(phone: string, ending: string): string {
  const digits = ending.split('')
  return phone
    .split('')
    .reverse()
    .map((character) => (/\d/.test(character) ? (digits.pop() ?? character) : character))
    .reverse()
    .join('')
}

/** With capitals to go by, only they count: "is now retired" renames nobody. */
function leadingName(words: string, hasCapitals: boolean, language: Language): string {
  const all = wordsIn(words, language)
  const end = all.findIndex(
    (word, index) => (index > 0 && !word.isJoined) || (hasCapitals ? !word.isCapital : word.kind === 'filler'),
  )
  return inNameCase(words.slice(0, end === 0 ? 0 : all.at(end < 0 ? -1 : end - 1)?.end))
}

function newName(text: string, oldName: string, language: Language): string | null {
  const hasCapitals = /\p{Lu}/u.test(text.slice(1)) && text !== text.toUpperCase()
  for (const pattern of contactCuesOf[language].renamings) {
    const { name, surname } = pattern.exec(text)?.groups ?? {}
    const given = leadingName(name ?? surname ?? '', hasCapitals, language)
    if (given) return surname ? `${oldName.replace(/ \S+$/, '')} ${given}` : given
  }
  return null
}

/** A change that she gives against what is saved: the last digits, a postcode or a name. */
export function correctionOf(
  contact: Fields<'contacts'>,
  text: string,
  language: Language,
): Partial<Fields<'contacts'>> {
  const cues = contactCuesOf[language]
  const field = fieldIn(text, language)
  const ending = cues.ending.exec(text)?.[1]
  if (ending && contact.phone) return { phone: withEnding(contact.phone, ending) }

  const postcode = field === 'address' && cues.postcode.exec(text)?.[0].toUpperCase()
  if (postcode && contact.address) {
    const { address } = contact
    return {
      address: cues.postcode.test(address) ? address.replace(cues.postcode, postcode) : `${address}, ${postcode}`,
    }
  }

  const mayRename = field === null || cues.fields.name.test(text)
  const name = mayRename && newName(text, contact.name, language)
  return name && name !== contact.name ? { name } : {}
}
