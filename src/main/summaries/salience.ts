import type { Language } from '../../shared/vocabulary.ts'
import { stemsIn, type Utterance } from '../beats/utterance.ts'
import { cuesOf, isQuestion, stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain, sentencesOf, wordsOf } from '../language/text.ts'
import { caseRestorer, namesIn } from './letter-case.ts'
import { usageOf } from './lexicon.ts'
import type { Quote } from './quotes.ts'

/** What a word is worth to remember, set by hand. */
const WORTH = { word: 1, hers: 0.5, echoed: 1, noun: 0.7, rare: 0.7, name: 3, figure: 2, vague: 0.3 }
/** Uses in all the example conversations. */
const RARE = 20
const MOST_ECHOES = 4
const SUBSTANCE = { particulars: 1.4, remark: 0.5 }
const LONGEST_SCRAP = 4

/** The worth of each stem and figure: names, figures, and what both sides come back to count most. */
export function worthOf(utterances: Utterance[]): Map<string, number> {
  const worth = new Map<string, number>()
  const mentions = Map.groupBy(
    utterances.flatMap(({ stems }) => [...stems]),
    (stem) => stem,
  )
  const hers = stemsIn(utterances.filter(({ role }) => role === 'user'))
  const raise = (stem: string, value: number) => worth.set(stem, Math.max(worth.get(stem) ?? 0, value))

  const restored = caseRestorer(utterances)

  for (const from of utterances) {
    const { text, language } = from
    const { articles, vague } = summaryCuesOf[language]
    const names = new Set([text, restored(text, from)].flatMap(namesIn).map(plain))
    const words = wordsOf(text)
    for (const figure of text.match(/\d+/g) ?? []) raise(figure, WORTH.word + WORTH.figure)
    for (const [index, word] of words.entries()) {
      const [stem] = stemsOf(word, language)
      if (!stem) continue
      const { noun, verb, count } = usageOf(word, language)
      const isThing = articles.has(words[index - 1] ?? '') || noun > verb
      const value =
        WORTH.word +
        (hers.has(stem)
          ? WORTH.hers + WORTH.echoed * Math.min(MOST_ECHOES, (mentions.get(stem)?.length ?? 1) - 1)
          : 0) +
        (isThing ? WORTH.noun : 0) +
        (isThing && count < RARE ? WORTH.rare : 0) +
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
  cost: (quote: Quote, chosen: Quote[]) => number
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
  const candidates = quotes.map((quote) => ({ quote, weight: favour(quote) }))
  let room = 1

  while (chosen.size < most) {
    let best = null
    const earlier = [...chosen.keys()]
    for (const { quote, weight } of candidates) {
      const price = cost(quote, earlier)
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

/** A sentence that opens with "it" or "then" means little alone, and so does a scrap of an answer. */
export function standingAlone({ text, from, turn, words }: Quote): number {
  if (turn === 0) return 1
  const { leansBack } = cuesOf[from.language]
  const isScrap =
    words <= LONGEST_SCRAP && !wordsOf(text).some((word) => summaryCuesOf[from.language].beforeVerb.has(word))
  return leansBack.test(plain(text)) || isScrap ? 0.6 : 1
}

/** Names, figures and dates come first. Linden's words that have none, and answer no question, are mostly kind words. */
export function substanceOf({ from, turn, text }: Quote, utterances: Utterance[]): number {
  if (hasParticulars(text, from.language)) return SUBSTANCE.particulars
  const before = utterances[turn - 1]
  if (from.role === 'user' || from.metadata.speaker || !before) return 1
  return sentencesOf(before.text).some((sentence) => isQuestion(sentence, before.language)) ? 1 : SUBSTANCE.remark
}

export function hasParticulars(text: string, language: Language): boolean {
  return /\d/.test(text) || namesIn(text).length > 0 || cuesOf[language].fact.test(plain(text))
}

/** A subject is set out first. What comes later is more often comment. */
export function earliness({ turn }: Quote): number {
  return 0.6 + 1.2 / (1 + turn)
}
