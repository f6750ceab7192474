import type { Language } from './vocabulary.ts'

/** One text in each language. It is plain data, so it can leave a thread, and it follows a change of language. */
export type Worded = Record<Language, string>

export type Wording<Words> = (t: Words, language: Language) => string

export function worded<Words>(catalogue: Record<Language, Words>, wording: Wording<Words>): Worded {
  return { en: wording(catalogue.en, 'en'), sv: wording(catalogue.sv, 'sv') }
}

/** A failure that can be shown in any language. Its message is the English. */
export class WordedError extends Error {
  readonly words: Worded

  constructor(words: Worded, options?: ErrorOptions) {
    super(words.en, options)
    this.words = words
  }
}
