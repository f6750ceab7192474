import { createRequire } from 'node:module'
import type { Utterance } from '../beats/utterance.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain } from '../language/text.ts'
import { caseRestorer } from './letter-case.ts'
import { usageOf } from './lexicon.ts'

/** One use of a word that could name the subject. */
export interface Mention {
  from: Utterance
  clause: string[]
  index: number
  stem: string
  signs: [name: string, strength: number][]
}

const load = createRequire(import.meta.url)
const CLAUSE_END = /(?!(?<=\d)[.,:]\d)[^\p{L}\p{N}'’ £$€-]+| - /u
const SHORTEST_PART = 4

export const clausesOf = (text: string): string[][] =>
  text.split(CLAUSE_END).map((clause) => clause.match(/[\p{L}\p{N}£$€]\S*/gu) ?? [])

/** The same stem, or a compound and its part. */
export function isAkin(first: string, second: string): boolean {
  const isLong = Math.min(first.length, second.length) >= SHORTEST_PART
  return first === second || (isLong && (first.includes(second) || second.includes(first)))
}

export function mentionsIn(utterances: Utterance[]): Mention[] {
  const restored = caseRestorer(utterances)
  const seen = new Set<string>()
  const echoes = new Map<string, Utterance[]>()

  return utterances.flatMap((from, turn) => {
    if (from.metadata.author === 'code') return []
    const { language, role } = from
    let place = 0
    return clausesOf(restored(from.text, from)).flatMap((clause, clauseIndex) =>
      clause.flatMap((written, index) => {
        const word = plain(written)
        const stem = stemsOf(word, language).at(-1)
        if (!stem || /\d/.test(word) || cuesOf[language].fact.test(word)) return []
        const holders =
          echoes.get(stem) ?? utterances.filter(({ stems }) => [...stems].some((one) => isAkin(one, stem)))
        echoes.set(stem, holders)
        const others = holders.filter((other) => other !== from)
        const hers = others.filter((other) => other.role === 'user').length
        const { count, noun, verb } = usageOf(word, language)
        const neighbour = (offset: number) => {
          const other = plain(clause[index + offset] ?? '')
          return `${language} ${offset} ${!other || cuesOf[language].commonWords.has(other) ? other : '*'}`
        }
        const present = [`${role} ${Math.min(turn, 4)}`, ...[-2, -1, 1].map(neighbour)]
        const signs = Object.entries({
          ...Object.fromEntries(present.map((name) => [name, 1])),
          vague: Number(summaryCuesOf[language].vague.has(word)),
          noun,
          verb,
          common: Math.log(Math.max(count, 5)) / 3,
          length: Math.log(word.length),
          name: Number(written !== written.toLowerCase()),
          first: Number(!seen.has(stem)),
          place: Math.log1p(place++),
          clause: Math.log1p(clauseIndex),
          repeatedByHer: Math.log1p(hers),
          repeatedInReply: Math.log1p(others.length - hers),
          inNextMessage: Number(others.some((other) => other === utterances[turn + 1])),
        })
        seen.add(stem)
        return { from, clause, index, stem, signs }
      }),
    )
  })
}

/** The chance that each is the word for the subject. The weights come from `npm run fit -- DIR subjects`. */
export function chancesOf(
  mentions: Mention[],
  weights = load('#models/fitted/subjects.json') as Record<string, number>,
): number[] {
  const odds = mentions.map(({ signs }) =>
    Math.exp(signs.reduce((sum, [name, strength]) => sum + (weights[name] ?? 0) * strength, 0)),
  )
  const total = odds.reduce((sum, one) => sum + one, 0)
  return odds.map((one) => one / total)
}
