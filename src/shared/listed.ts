import type { Language } from './vocabulary.ts'

/** "Milk, bread and tea", with no comma before the last. */
export function listed(words: string[], language: Language, type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(words)
}
