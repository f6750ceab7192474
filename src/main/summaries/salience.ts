import { stemsIn, type Utterance } from '../beats/utterance.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain, wordsOf } from '../language/text.ts'
import type { Quote } from './quotes.ts'

/** What a word is worth to remember, set by hand. */
const WORTH = { word: 1, hers: 0.5, echoed: 1, noun: 0.7, name: 3, figure: 2, vague: 0.3 }
const MOST_ECHOES = 4
/** A capital in the middle of a sentence. */
const NAME = /(?<=[\p{Ll}\d],? )\p{Lu}\p{Ll}{2,}/gu

export function namesIn(text: string): string[] {
  return text.match(NAME) ?? []
}

/** The worth of each stem and figure: names, figures, and what both sides come back to count most. */
export function worthOf(utterances: Utterance[]): Map<string, number> {
  const worth = new Map<string, number>()
  const mentions = Map.groupBy(
    utterances.flatMap(({ stems }) => [...stems]),
    (stem) => stem,
  )
  const hers = stemsIn(utterances.filter(({ role }) => role === 'user'))
  const raise = (stem: string, value: number) => worth.set(stem, Math.max(worth.get(stem) ?? 0, value))

  for (const { text, language } of utterances) {
    const { articles, vague } = summaryCuesOf[language]
    const names = new Set(namesIn(text).map(plain))
    const words = wordsOf(text)
    for (const figure of text.match(/\d+/g) ?? []) raise(figure, WORTH.word + WORTH.figure)
    for (const [index, word] of words.entries()) {
      const [stem] = stemsOf(word, language)
      if (!stem) continue
      const value =
        WORTH.word +
        (hers.has(stem)
          ? WORTH.hers + WORTH.echoed * Math.min(MOST_ECHOES, (mentions.get(stem)?.length ?? 1) - 1)
          : 0) +
        (articles.has(words[index - 1] ?? '') || word.length >= 8 ? WORTH.noun : 0) +
        (names.has(word) ? WORTH.name : 0) +
        (cuesOf[language].fact.test(word) ? WORTH.figure : 0)
      raise(stem, vague.has(word) ? value * WORTH.vague : value)
    }
  }
  return worth
}

interface Choice {
  worth: Map<string, number>
  /** What a quote takes of the room, which is 1 in all. */
  cost: (quote: Quote) => number
  /** How much a quote is preferred for its form or place. */
  favour: (quote: Quote) => number
  most: number
  /** A quote that adds less than this is left out, though there is room. */
  least?: number
  /** Stems that are said elsewhere. */
  known?: Iterable<string>
}

/** Below 1, a long sentence that says much beats a short one that says a little more for its length. */
const THRIFT = 0.6

/** The quotes that say most between them in the room there is, left in their order, each with what it added. */
export function choose(quotes: Quote[], { worth, cost, favour, most, least = 0, known = [] }: Choice) {
  const said = new Set(known)
  const chosen = new Map<Quote, number>()
  const candidates = quotes.map((quote) => ({ quote, price: cost(quote), weight: favour(quote) }))
  let room = 1

  while (chosen.size < most) {
    let best = null
    for (const { quote, price, weight } of candidates) {
      if (price > room || chosen.has(quote)) continue
      const gain =
        weight * [...quote.stems].reduce((sum, stem) => sum + (said.has(stem) ? 0 : (worth.get(stem) ?? 0)), 0)
      const value = gain / price ** THRIFT
      if (gain > least && value > (best?.value ?? 0)) best = { quote, price, gain, value }
    }
    if (!best) break
    chosen.set(best.quote, best.gain)
    room -= best.price
    for (const stem of best.quote.stems) said.add(stem)
  }
  return quotes.flatMap((quote) => (chosen.has(quote) ? [{ ...quote, gain: chosen.get(quote) ?? 0 }] : []))
}

/** A sentence that opens with "it" or "then" means little alone. */
export function standingAlone({ text, from }: Quote): number {
  return cuesOf[from.language].leansBack.test(plain(text)) ? 0.7 : 1
}

/** A subject is set out first. What comes later is more often comment. */
export function earliness({ turn }: Quote): number {
  return 0.6 + 1.2 / (2 + turn)
}
