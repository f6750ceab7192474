import { stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain, wordsOf } from '../language/text.ts'
import type { Quote } from './quotes.ts'
import { hasParticulars } from './salience.ts'

/** Of her nouns, a rare one or one that the talk comes back to is worth at least this. */
const RECURRING = 2.8
const FEWEST_WORDS = 4

/** Without closing clauses that hold no name, figure, date or recurring word. Never where they could turn the meaning. */
export function trimmed(quote: Quote, worth: Map<string, number>): Quote {
  const { language } = quote.from
  const { afterthought, condition, negation } = summaryCuesOf[language]
  const clauses = quote.text.split(afterthought)
  const matters = (clause: string) =>
    hasParticulars(clause, language) ||
    [condition, negation].some((cue) => cue.test(plain(clause))) ||
    stemsOf(clause, language).some((stem) => (worth.get(stem) ?? 0) >= RECURRING)

  const kept = clauses.slice(0, Math.max(0, clauses.findLastIndex(matters)) + 1).join('')
  const words = wordsOf(kept).length
  if (kept === quote.text || words < FEWEST_WORDS || quote.isQuestion || /["“”]/.test(kept)) return quote
  const lost = new Set(stemsOf(quote.text.slice(kept.length), language)).difference(new Set(stemsOf(kept, language)))
  return { ...quote, text: kept, words, stems: quote.stems.difference(lost) }
}
