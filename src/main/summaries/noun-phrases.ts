import { summaryMessages } from '../../shared/messages/summaries.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain } from '../language/text.ts'
import type { Mention } from './heads.ts'
import { usageOf } from './lexicon.ts'
import { voiceOf } from './quotes.ts'

/** Words that could head a card. */
export interface Phrase {
  /** As they were written. */
  text: string
  /** As they would stand in a sentence of Linden's: "the fence", "your sister". */
  inSentence: string
  stems: string[]
  isNoun: boolean
  from: Utterance
}

const LONGEST = { run: 3, characters: 44 }
/** The share of a word's uses that must be plainly as a noun. Set by hand. */
const NOUN_SHARE = 0.2

/** The noun phrase that a word stands in, with one that it is tied to: "black spots on the roses" for "roses". */
export function phraseAround({ clause, index, from }: Mention): Phrase {
  const { language } = from
  const { articles, beforeVerb, links, notNoun, vague, heads, closing, owner, owning } = summaryCuesOf[language]
  const words = clause.map(plain)
  const at = (place: number) => words[place] ?? ''
  const isName = (place: number) => /^\p{Lu}/u.test(clause[place] ?? '')
  const isNaming = (place: number) =>
    !/\d/.test(at(place)) &&
    !vague.has(at(place)) &&
    !cuesOf[language].fact.test(at(place)) &&
    stemsOf(at(place), language).length > 0

  function isVerb(place: number): boolean {
    if (isName(place) || articles.has(at(place - 1))) return false
    const { noun, verb } = usageOf(at(place), language)
    const followsSubject = beforeVerb.has(at(place - 1)) && !owning.test(`${at(place - 2)} ${at(place - 1)}`)
    return verb * (followsSubject || articles.has(at(place + 1)) ? 4 : 1) > noun
  }
  function isNoun(place: number): boolean {
    if (!isNaming(place) || isVerb(place)) return false
    const isUsual = articles.has(at(place - 1)) || usageOf(at(place), language).noun >= NOUN_SHARE
    return isName(place) || (isUsual && !notNoun.test(at(place)))
  }
  const leadsOn = (place: number) => isName(place) === isName(place + 1) || !isName(place + 1) || isNoun(place)
  const describes = (place: number) =>
    isNaming(place) &&
    !isVerb(place) &&
    leadsOn(place) &&
    ((isName(place) && isName(place + 1)) || owner.test(clause[place] ?? '') || !closing.test(at(place)))

  const continues = (place: number) =>
    isNoun(place) || heads.has(at(place)) || (owner.test(clause[place - 1] ?? '') && isNaming(place))

  /** The unbroken words around a place: "black spots". */
  function runAround(place: number): [number, number] {
    let [start, end] = [place, place]
    while (end - start + 1 < LONGEST.run && describes(end) && continues(end + 1)) end++
    while (end - start + 1 < LONGEST.run && describes(start - 1)) start--
    return [start, end]
  }

  let [start, end] = runAround(index)
  const textOf = (first: number, last: number) => clause.slice(first, last + 1).join(' ')
  const linkBefore = (place: number) => place - (articles.has(at(place - 1)) ? 2 : 1)
  // In "the only telly in the road for the coronation", the road belongs to the telly.
  const isLinked = (place: number) => links.has(at(linkBefore(place)))
  const [link, next] = [linkBefore(start), end + (articles.has(at(end + 2)) ? 3 : 2)]
  const isTied = (first: number, last: number) => isNoun(last) && textOf(first, last).length <= LONGEST.characters
  const [earlier, later] = [runAround(link - 1)[0], runAround(next)[1]]
  if (links.has(at(end + 1)) && isNoun(end) && isNaming(next) && isTied(start, later)) end = later
  else if (isLinked(start) && isNoun(link - 1) && !isLinked(earlier) && isTied(earlier, end)) start = earlier

  const text = amountBefore(clause, start, language) + textOf(start, end).replace(/['’]s$/, '')
  const article = [at(start - 1), vague.has(at(start - 1)) ? at(start - 2) : ''].find((word) => articles.has(word))
  const isHers = voiceOf(from) === 'user' && !from.metadata.speaker
  const inSentence = article ? summaryMessages[language].named(text, article, isHers) : text
  return { text, inSentence, stems: stemsOf(text, language), isNoun: isNoun(end), from }
}

/** The "48 " of "48 blocks", but no time of day, and no part of a longer number. */
function amountBefore(written: string[], start: number, language: Language): string {
  const [earlier = '', figure = ''] = [written[start - 2], written[start - 1]]
  const isAmount =
    /^\d+(?:[.,]\d+)?$/.test(figure) && !/\d/.test(earlier) && !summaryCuesOf[language].beforeTime.has(earlier)
  return isAmount ? `${figure} ` : ''
}
