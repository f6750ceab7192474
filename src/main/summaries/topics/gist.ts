import { centreOf, similarity, type Utterance } from '../../beats/utterance.ts'
import type { Gist } from '../../storage/topics.ts'

const MOST_STEMS = 10
/** Either of these is enough for two conversations to be about the same thing. */
const SAME = { similarity: 0.5, shareOfStems: 0.3 }
/** One word in common is as often chance. */
const FEWEST_SHARED = 2
const SHORTEST_BEGINNING = 4

/** From her own messages, since Linden's replies all sound rather alike. The embedding model reads only English. */
export function gistOf(hers: Utterance[]): Gist {
  const mentions = Map.groupBy(
    hers.flatMap(({ stems }) => [...stems]),
    (stem) => stem,
  )
  const ranked = [...mentions].toSorted(
    ([first, once], [second, again]) => again.length - once.length || second.length - first.length,
  )
  return {
    stems: ranked.slice(0, MOST_STEMS).map(([stem]) => stem),
    vector: centreOf(hers.filter(({ language }) => language === 'en')),
  }
}

/** One may begin with the other, as a Swedish compound does, or a word whose ending was cut in another place. */
function isSameWord(first: string, second: string): boolean {
  if (Math.min(first.length, second.length) < SHORTEST_BEGINNING) return first === second
  return first.startsWith(second) || second.startsWith(first)
}

/** 1 or more means the same topic. */
function closeness(first: Gist, second: Gist): number {
  const shared = first.stems.filter((stem) => second.stems.some((other) => isSameWord(stem, other))).length
  const share = shared < FEWEST_SHARED ? 0 : shared / Math.min(first.stems.length, second.stems.length)
  return Math.max(similarity(first.vector, second.vector) / SAME.similarity, share / SAME.shareOfStems)
}

/** Closest first. */
export function closeTo<Other extends Gist>(gist: Gist, others: Other[], least = 1): Other[] {
  return others
    .map((other) => ({ other, score: closeness(gist, other) }))
    .filter(({ score }) => score >= least)
    .toSorted((first, second) => second.score - first.score)
    .map(({ other }) => other)
}
