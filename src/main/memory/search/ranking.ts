import { memoised } from '../../language/memoised.ts'
import { MEMORY_CUES } from '../../language/memory.ts'
import { plain, READ_LENGTH } from '../../language/text.ts'
import type { Message } from '../../storage/messages.ts'
import type { SearchIndex } from '../../storage/search-index.ts'
import type { Query } from './query.ts'
import type { Term } from './terms.ts'

export interface Ranked {
  message: Message
  score: number
  /** The share of the query's words in the message itself, and in it or beside it. */
  own: number
  nearby: number
  similarity: number
}

/** Round numbers, chosen on the first two LoCoMo conversations of `npm run bench:quality` and checked on the rest. */
const WEIGHTS = {
  own: 0.3,
  nearby: 1.8,
  /** The embedding model knows only English. */
  meaning: { en: 2.2, sv: 0.8 },
  speaker: 0.4,
  period: 1,
  length: 0.25,
  aboutSpeaker: 0.15,
  namesTime: 0.4,
  asks: -0.1,
}
/** An answer often leaves its subject in the question, so a word also counts for the messages this far after it. */
const REACH = [
  { offset: -2, share: 0.3 },
  { offset: -1, share: 0.4 },
  { offset: 0, share: 1 },
  { offset: 1, share: 0.8 },
  { offset: 2, share: 0.55 },
]
const MEANING_BESIDE = { afterQuestion: 0.5, afterStatement: 0.25, before: 0.2 }
const ALIKE_SHARE = 0.7
const SHORTLIST = { byWords: 100, byBits: 200, byMeaning: 30, byDate: 60, inPeriod: 3000 }
/** More words than this earn nothing more, and a pasted letter, which has a word for every query, earns less. */
const WORDS = { enough: 50, letter: 250 }
/** People tell of a day's events on the days after. */
const AFTER_PERIOD = { ms: 8 * 24 * 3_600_000, share: 0.6 }

/** Messages by how well they answer the query, best first. The cost depends on how many hold its words, not on the rest. */
export function rankMessages(
  index: SearchIndex,
  query: Query,
  terms: Term[],
  vector: Float32Array | null,
  lastId: number,
): Ranked[] {
  const { own, nearby, touched } = wordScores(terms, lastId)
  const similarityOf = memoised(vector ? index.similarityTo(vector) : () => 0)
  const similarity = (id: number) => (id > lastId ? 0 : Math.max(0, similarityOf(id)))
  const messageOf = memoised(index.message)

  const { period } = query
  const dated = period ? index.during(period.from, period.until + AFTER_PERIOD.ms, SHORTLIST.inPeriod) : []
  const byWords = (id: number) => (nearby[id] ?? 0) + WEIGHTS.own * (own[id] ?? 0)
  const alike = best(vector ? index.nearest(vector, SHORTLIST.byBits) : [], similarity, SHORTLIST.byMeaning)
  const candidates = new Set([
    ...best(touched, byWords, SHORTLIST.byWords),
    ...alike.flatMap((id) => [id, id + 1]),
    ...best(dated, byWords, SHORTLIST.byDate),
  ])

  return [...candidates]
    .flatMap((id) => (id <= lastId && messageOf(id)) || [])
    .map((message) => {
      const { id } = message
      const before = messageOf(id - 1)?.content.includes('?')
        ? MEANING_BESIDE.afterQuestion
        : MEANING_BESIDE.afterStatement
      const meaning = similarity(id) + before * similarity(id - 1) + MEANING_BESIDE.before * similarity(id + 1)
      const found = { own: own[id] ?? 0, nearby: nearby[id] ?? 0, similarity: similarity(id) }
      const score =
        WEIGHTS.own * found.own +
        WEIGHTS.nearby * found.nearby +
        WEIGHTS.meaning[query.language] * meaning +
        priorOf(message, query)
      return { message, score, ...found }
    })
    .sort((first, second) => second.score - first.score || second.message.id - first.message.id)
}

/** Indexed by message id. Ids that follow one another are nearly always neighbours in a conversation. */
function wordScores(terms: Term[], lastId: number) {
  const [own, nearby, ofTerm] = [0, 0, 0].map(() => new Float32Array(lastId + 3)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ]
  const found = terms.filter(({ exact, alike }) => exact.length + alike.length > 0)
  const total = found.reduce((sum, { weight }) => sum + weight, 0)
  const touched: number[] = []

  for (const { exact, alike, weight } of found) {
    for (const [scores, reach] of [
      [own, [{ offset: 0, share: 1 }]],
      [nearby, REACH],
    ] as const) {
      ofTerm.fill(0)
      for (const [ids, likeness] of [
        [exact, 1],
        [alike, ALIKE_SHARE],
      ] as const)
        for (const id of ids)
          for (const { offset, share } of reach) {
            const at = id + offset
            const gain = (likeness * share * weight) / total - (ofTerm[at] ?? Infinity)
            if (gain <= 0) continue
            if (scores === nearby && scores[at] === 0) touched.push(at)
            ofTerm[at] = (ofTerm[at] as number) + gain
            scores[at] = (scores[at] as number) + gain
          }
    }
  }
  return { own, nearby, touched }
}

/** How likely a message is to be what she is after, whatever its subject. */
function priorOf({ content, language, timestamp, metadata }: Message, { speaker, period, asksWhen }: Query): number {
  const cues = MEMORY_CUES[language]
  const words = plain(content.slice(0, READ_LENGTH))
  const { length } = words.split(' ')
  const isIn = (slack: number) => period !== null && timestamp >= period.from && timestamp < period.until + slack
  return (
    WEIGHTS.length * Math.log1p(length > WORDS.letter ? 0 : Math.min(length, WORDS.enough)) +
    WEIGHTS.speaker * Number(metadata.speaker?.toLowerCase() === speaker) +
    WEIGHTS.period * (isIn(0) ? 1 : isIn(AFTER_PERIOD.ms) ? AFTER_PERIOD.share : 0) +
    WEIGHTS.aboutSpeaker * Number(cues.aboutSpeaker.test(words)) +
    WEIGHTS.namesTime * Number(asksWhen && cues.namesTime.test(words)) +
    WEIGHTS.asks * Number(content.includes('?'))
  )
}

/** Of equals, the newest. */
function best(ids: number[], scoreOf: (id: number) => number, count: number): number[] {
  const least = Float32Array.from(ids, scoreOf).sort().at(-count) ?? -Infinity
  return ids
    .filter((id) => Math.fround(scoreOf(id)) >= least)
    .sort((first, second) => scoreOf(second) - scoreOf(first) || second - first)
    .slice(0, count)
}
