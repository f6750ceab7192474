import { createRequire } from 'node:module'
import type { Language } from '../../shared/vocabulary.ts'

/** How often the example conversations have a word, and how often as a noun, a verb or a name. */
export type Counts = [all: number, noun: number, verb: number, name: number]
export type Lexicon = Record<Language, Record<string, Counts>>

const load = createRequire(import.meta.url)
/** One capital alone does not make a name. */
const NAME_SHARE = 0.6
const NEVER: Counts = [0, 0, 0, 0]

export const endingOf = (word: string) => `-${word.slice(-3)}`

/** How a `plain` word is used, each way as a share. The less often it was seen, the more its ending decides. */
export function usageOf(word: string, language: Language) {
  const words = (load('#models/fitted/words.json') as Lexicon)[language]
  const countsOf = (key: string) => (Object.hasOwn(words, key) && words[key]) || NEVER
  const [own, alike] = [countsOf(word), countsOf(endingOf(word))]
  const share = (way: 1 | 2) => (own[way] + (2 * alike[way]) / (alike[0] + 1)) / (own[0] + 2)
  return { count: own[0], noun: share(1), verb: share(2), isName: own[3] > NAME_SHARE * (own[0] + 1) }
}
