import type { Language } from '../../shared/vocabulary.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain, sentencesOf, wordsOf } from '../language/text.ts'
import { namesIn } from './letter-case.ts'

const FIGURE = /[£$€]?\d+(?:[.,:]\d+)*/g

/** Figures as written, and days, months and numbers in words. */
function factsIn(text: string, language: Language): Set<string> {
  const inWords = wordsOf(text).filter((word) => cuesOf[language].fact.test(word))
  return new Set([...(text.match(FIGURE) ?? []), ...inWords])
}

/** The numbers, dates and names in a summary that its source lacks. */
export function inventionsIn(summary: string, source: string, language: Language): string[] {
  const known = new Set([...wordsOf(source), ...summaryCuesOf[language].reporting])
  return [
    ...factsIn(summary, language).difference(factsIn(source, language)),
    ...namesIn(summary).filter((name) => !known.has(plain(name)) && !source.includes(name)),
  ]
}

/**
 * Whether a model's summary may be shown. It may name only what its source names. Each of its sentences must agree
 * with the source's nearest on whether something is so, and take its numbers from a sentence on the same matter.
 */
export function isFaithful(summary: string, source: string, language: Language): boolean {
  const { negation, reporting } = summaryCuesOf[language]
  const read = (text: string) => ({
    stems: new Set(wordsOf(text).flatMap((word) => (reporting.has(word) ? [] : stemsOf(word, language)))),
    facts: factsIn(text, language),
    isDenied: negation.test(plain(text)),
  })
  const { stems } = read(summary)
  if (stems.size === 0 || !stems.isSubsetOf(read(source).stems)) return false
  if (inventionsIn(summary, source, language).length > 0) return false

  const originals = sentencesOf(source).map(read)
  return sentencesOf(summary)
    .map(read)
    .every((claim) => {
      const shared = originals.map((original) => original.stems.intersection(claim.stems).size)
      const nearest = originals.filter((_, index) => shared[index] === Math.max(...shared))
      return (
        nearest.every(({ isDenied }) => isDenied === claim.isDenied) &&
        nearest.some(({ facts }) => claim.facts.isSubsetOf(facts))
      )
    })
}
