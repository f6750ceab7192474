import { summaryMessages } from '../../shared/messages/summaries.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain } from '../language/text.ts'
import { voiceOf } from './quotes.ts'

/** Words that could head a card. */
export interface Phrase {
  /** As they were written. */
  text: string
  /** As they would stand in a sentence of Linden's: "the fence", "your sister". */
  inSentence: string
  stems: string[]
  /** Something in its form or place shows that it is a noun. */
  isSure: boolean
  from: Utterance
}

const LONGEST = { run: 3, words: 6, characters: 44 }
/** How much each sign of being a noun, or of being none, changes a phrase's score. Set by hand. */
const SIGNS = { article: 1.5, preposition: 1.25, noun: 1.2, verb: 0.35, lone: 0.85, joined: 1.25, addressed: 0.3 }
/** A sentence tends to open with what it is about. */
const LATENESS = 0.015

/** Runs of naming words, alone and joined to the next run: "black spots", "roses", "black spots on the roses". */
export function phrasesIn(written: string[], from: Utterance): (Phrase & { likelihood: number })[] {
  const { language } = from
  const { determiners, joiners, fact } = cuesOf[language]
  const { articles, beforeVerb, notNoun, noun, vague, heads, closing, owning } = summaryCuesOf[language]
  const words = written.map(plain)
  const at = (index: number) => words[index] ?? ''
  const isNaming = (word: string) =>
    !/\d/.test(word) && !fact.test(word) && !vague.has(word) && stemsOf(word, language).length > 0
  const names = words.map((word, index) => isNaming(word) || (heads.has(word) && isNaming(at(index - 1))))
  const isName = (index: number) => /^\p{Lu}/u.test(written[index] ?? '')
  const canEnd = (index: number) => names[index] && (isName(index) || !notNoun.test(at(index)))
  const isLast = (index: number) => closing.test(at(index))

  const found = []
  for (const start of words.keys()) {
    const before = at(start - 1)
    // The word after a verb may open a phrase: "we planted | sweet peas".
    const followsVerb = beforeVerb.has(at(start - 2)) || (!canEnd(start - 1) && !articles.has(at(start - 2)))
    if (!isNaming(at(start)) || (names[start - 1] && !followsVerb)) continue
    const article = [before, vague.has(before) ? at(start - 2) : ''].find((word) => articles.has(word))
    const amount = amountBefore(written, start, language)
    const isOwned = owning.test(`${at(start - 2)} ${before}`)
    const seemsVerb = (beforeVerb.has(before) && !isOwned) || !canEnd(start)
    let opening = seemsVerb ? SIGNS.verb : 1
    if (isName(start) || (start === 0 && canEnd(0) && words.length > 2) || determiners.has(before) || amount)
      opening = SIGNS.preposition
    if (article) opening = SIGNS.article

    for (let end = start, run = 0; end < Math.min(words.length, start + LONGEST.words); end++) {
      run = names[end] ? run + 1 : 0
      // An article straight after a word shows that the word is a verb.
      const joins = joiners.has(at(end)) && !beforeVerb.has(at(end)) && !(articles.has(at(end)) && names[end - 1])
      if (run > LONGEST.run || (!names[end] && !joins) || (run > 1 && isLast(end - 1))) break
      const text = amount + written.slice(start, end + 1).join(' ')
      if (!canEnd(end) || (canEnd(end + 1) && !isLast(end)) || text.length > LONGEST.characters) continue
      const ending = articles.has(at(end + 1)) ? SIGNS.verb : noun.test(at(end)) ? SIGNS.noun : 1
      // A name with a comma on each side is someone spoken to, not spoken of.
      const isAddressed = isName(start) && end - start + 1 === words.length
      const isJoined = end > start && !seemsVerb && joiners.has(at(start + 1))
      const likelihood = Math.max(opening, isJoined ? SIGNS.joined : 0) * ending * (isAddressed ? SIGNS.addressed : 1)
      found.push({
        text,
        inSentence: article ? withArticle(text, article, from) : text,
        stems: stemsOf(text, language),
        isSure: likelihood >= SIGNS.noun && (article !== undefined || isName(start) || noun.test(at(end))),
        from,
        likelihood: (likelihood * (end === start ? SIGNS.lone : 1)) / (1 + start * LATENESS),
      })
    }
  }
  return found
}

/** The "48 " of "48 blocks", but no time of day, and no part of a longer number. */
function amountBefore(written: string[], start: number, language: Language): string {
  const [earlier = '', figure = ''] = [written[start - 2], written[start - 1]]
  const isAmount =
    /^\d+(?:[.,]\d+)?$/.test(figure) && !/\d/.test(earlier) && !summaryCuesOf[language].beforeTime.has(earlier)
  return isAmount ? `${figure} ` : ''
}

function withArticle(text: string, article: string, from: Utterance): string {
  const isHers = voiceOf(from) === 'user' && !from.metadata.speaker
  return summaryMessages[from.language].named(text, article, isHers)
}
