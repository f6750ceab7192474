import type { Language, Subject } from '../../shared/vocabulary.ts'
import { cues as en } from './en/cues.ts'
import { cues as sv } from './sv/cues.ts'
import { plain, READ_LENGTH, wordsOf } from './text.ts'

/** The words of one language that code looks for. Every pattern is matched against `plain` text. */
export interface Cues {
  /** Grammar words, and everyday words that name no subject. */
  commonWords: Set<string>
  /** Words that may stand inside a title, between two that name something. */
  joiners: Set<string>
  /** Words that a noun usually follows. */
  determiners: Set<string>
  /** Endings that are dropped before words are compared. */
  ending: RegExp
  question: RegExp
  thanks: RegExp
  agreement: RegExp
  refusal: RegExp
  /** The two answers to whether she wanted something done. */
  doIt: RegExp
  justTalking: RegExp
  misunderstanding: RegExp
  inference: RegExp
  definition: RegExp
  /** A question that closes a matter rather than opens one. */
  closingQuestion: RegExp
  /** Kind words with nothing in them to remember. */
  pleasantry: RegExp
  /** A sentence that starts like this means little without the one before. */
  leansBack: RegExp
  /** A word that stands for something already named. */
  pointsBack: RegExp
  /** Days, months and numbers in words. */
  fact: RegExp
  subjects: Record<Subject, RegExp>
}

export const cuesOf: Record<Language, Cues> = { en, sv }

/** The language with more of its common words in the text, or `fallback` where that says too little. */
export function languageOf(text: string, fallback: Language): Language {
  const words = wordsOf(text.slice(0, READ_LENGTH))
  const english = words.filter((word) => en.commonWords.has(word)).length
  const swedish = words.filter((word) => sv.commonWords.has(word) || /[åäö]/.test(word)).length
  const [lead, other] = english > swedish ? (['en', swedish] as const) : (['sv', english] as const)
  const margin = Math.abs(english - swedish)
  return margin >= 2 || (margin === 1 && other === 0 && words.length <= 2) ? lead : fallback
}

/** The words that name something, without their endings. */
export function stemsOf(text: string, language: Language): string[] {
  const { commonWords, ending } = cuesOf[language]
  return wordsOf(text)
    .filter((word) => word.length > 2 && !commonWords.has(word))
    .map((word) => word.replace(ending, ''))
}

/** People often leave out the question mark. */
export function isQuestion(sentence: string, language: Language): boolean {
  return sentence.includes('?') || cuesOf[language].question.test(plain(sentence))
}
