import type { Language } from '../vocabulary.ts'

/** The diary's title for a contact's birthday. */
export const birthdayTitles: Record<Language, (name: string) => string> = {
  en: (name) => `${name}’s birthday`,
  sv: (name) => `${name}${/[sxz]$/i.test(name) ? '' : 's'} födelsedag`,
}
