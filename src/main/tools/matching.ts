import type { Language } from '../../shared/vocabulary.ts'
import { stemsOf } from '../language/cues.ts'
import { memoised } from '../language/memoised.ts'
import { piecesOf } from '../understanding/features.ts'

/** Two words are taken for the same from this likeness, which allows a typo or an ending. */
const SAME_WORD = 0.45
/** Swedish joins its words, and a short stem often leads: "soporna" are in "soptunnan". */
const JOINS_WORDS: Record<Language, boolean> = { en: false, sv: true }
const COMPOUND = { shortestHead: 3, shortestTail: 4, likeness: 0.4 }

function leads(head: string, word: string): boolean {
  const { shortestHead, shortestTail } = COMPOUND
  return head.length >= shortestHead && word.length >= head.length + shortestTail && word.startsWith(head)
}

/** "Pass" loses its last letter as if that were an ending, and "passet" keeps it. */
function keptLetter(long: string, short: string): boolean {
  return long === `${short}s` || long === `${short}t`
}

function likeness(first: string, second: string, language: Language): number {
  if (first === second) return 1
  if (language === 'sv' && (keptLetter(first, second) || keptLetter(second, first))) return 0.8
  if (Math.min(first.length, second.length) >= 4 && (first.includes(second) || second.includes(first))) return 0.8
  if (JOINS_WORDS[language] && (leads(first, second) || leads(second, first))) return COMPOUND.likeness
  const [one, other] = [new Set(piecesOf(first)), new Set(piecesOf(second))]
  const shared = (2 * one.intersection(other).size) / (one.size + other.size)
  return shared >= SAME_WORD ? shared * 0.8 : 0
}

/** The things that her words name best: none, one, or several that fit equally well and need a "which one?". */
export function bestMatches<Thing>(
  text: string,
  things: Thing[],
  nameOf: (thing: Thing) => string,
  language: Language,
): Thing[] {
  const said = stemsOf(text, language)
  const fitOf = memoised((stem: string) => Math.max(0, ...said.map((word) => likeness(word, stem, language))))
  const scores = things.map((thing) =>
    [...new Set(stemsOf(nameOf(thing), language))].reduce((sum, stem) => sum + fitOf(stem), 0),
  )
  const best = Math.max(0, ...scores)
  return best === 0 ? [] : things.filter((_, index) => (scores[index] ?? 0) > best - 0.1)
}
