import { capitalised } from '../../../shared/capitalised.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { billCuesOf } from '../../language/bills.ts'
import { cuesOf } from '../../language/cues.ts'
import { plain, wordsOf } from '../../language/text.ts'
import { unshouted } from '../../language/verbatim.ts'
import { withDigits } from '../../understanding/numbers.ts'
import { bestMatches } from '../matching.ts'

const LONGEST_NAME = 4
const LONGEST_INITIALS = 4
const CONTEXT = 50
/** How strongly each sign marks a run of words as the payee. */
const WEIGHTS = { introduced: 4, followed: 2, usual: 3, beforeAmount: 2, opens: 1, alone: 2 }

/** Capitals are kept in what may be initials, such as EDF. */
export function asPayee(name: string, language: Language): string {
  const isWord = name.length > LONGEST_INITIALS || billCuesOf[language].usualPayee.test(plain(name))
  return capitalised(isWord ? unshouted(name) : name)
}

/** Runs of words that could be a name, with where each stands. `rest` is the text without its date. */
function runsIn(text: string, rest: string, language: Language) {
  const kept = new Set(wordsOf(rest))
  const names = (word: string) =>
    wordsOf(word).every((part) => kept.has(part)) &&
    !cuesOf[language].commonWords.has(plain(word)) &&
    !billCuesOf[language].bookWords.has(plain(word))
  const runs: { start: number; end: number }[] = []
  for (const { index, 0: word } of text.matchAll(/(?<![\p{L}\d:])\p{L}[\p{L}\d'’&-]*/gu)) {
    if (!names(word)) continue
    const last = runs.at(-1)
    if (last && /^ (?:& )?$/.test(text.slice(last.end, index))) last.end = index + word.length
    else runs.push({ start: index, end: index + word.length })
  }
  return runs
}

/** Who or what a bill is for, in her words. Null if nothing stands out. */
export function payeeIn(said: string, rest: string, language: Language): string | null {
  const cues = billCuesOf[language]
  const text = withDigits(said, language)
  const runs = runsIn(text, rest, language)
  const [best] = runs
    .map(({ start, end }, index) => {
      const name = text.slice(start, end).replace(/['’]s$/i, '')
      const after = text.slice(end, end + CONTEXT)
      const signs = {
        introduced: cues.beforePayee.test(plain(text.slice(Math.max(0, start - CONTEXT), start))),
        followed: cues.afterPayee.test(plain(after)),
        usual: cues.usualPayee.test(plain(name)),
        opens: index === 0,
        beforeAmount: /^[ ,:]*(?:(?:is|är|på) )?[£$€]?\d/.test(after),
        alone: runs.length === 1,
      }
      const score = Object.entries(WEIGHTS).reduce(
        (sum, [sign, weight]) => sum + (signs[sign as keyof typeof signs] ? weight : 0),
        0,
      )
      return { name, score }
    })
    .filter(({ name, score }) => score > WEIGHTS.opens && wordsOf(name).length <= LONGEST_NAME)
    .sort((first, second) => second.score - first.score)
  return best ? asPayee(best.name, language) : null
}

/** Words that name a bill, in a form where "elräkningen" and "El" meet. Matching skips two-letter words such as BT. */
function comparable(text: string, language: Language): string {
  const { bookWords, billEnding, synonyms } = billCuesOf[language]
  return wordsOf(text)
    .filter((word) => !bookWords.has(word) && !cuesOf[language].commonWords.has(word) && !/^\d/.test(word))
    .map((word) => word.replace(billEnding, ''))
    .map((word) => synonyms.find(([pattern]) => pattern.test(word))?.[1] ?? word)
    .map((word) => (word.length === 2 ? word + word : word))
    .join(' ')
}

export function namedIn<Bill extends { payee: string }>(text: string, bills: Bill[], language: Language): Bill[] {
  return bestMatches(comparable(text, language), bills, ({ payee }) => comparable(payee, language), language)
}
