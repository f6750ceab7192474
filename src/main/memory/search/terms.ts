import { stemmer } from 'stemmer'
import { cuesOf } from '../../language/cues.ts'
import { memoised } from '../../language/memoised.ts'
import { wordsOf } from '../../language/text.ts'
import type { SearchIndex } from '../../storage/search-index.ts'
import type { Query } from './query.ts'
import { sharesCompound, slipsTo, spellingOf, stemOf, type Spelling } from './spelling.ts'

export interface Term extends Spelling {
  isCommon: boolean
  /** For a word that no message has: how many slips of the finger away the nearest one is. */
  slips: number | null
  /** Greater for a rarer word. */
  weight: number
  /** The messages with the word itself, and those with only something like it. */
  exact: number[]
  alike: number[]
}

/** An everyday word counts for this share of its rarity, and for nothing once it is in more messages than this. */
const COMMON = { share: 0.3, mostMessages: 1000 }
const MOST_SPELLINGS = 24
const MOST_SLIPS = 2.5
/** Neither is enough to be sure by: "brother" is a slip away from "bother". */
const LIKENESS = { inPart: 0.6, slip: 0.6 }

/** Looks a query's words up in the text index. */
export function createTermFinder(index: SearchIndex) {
  let vocabulary: { words: Set<string>; lastId: number } | undefined

  /** Read once, and then kept up. */
  function knownWords(): Set<string> {
    // The last message may have been half written.
    const lastId = index.lastId() - 1
    vocabulary ??= { words: new Set(index.words()), lastId }
    for (const word of index.textsAfter(vocabulary.lastId).flatMap(wordsOf)) vocabulary.words.add(stemmer(word))
    vocabulary.lastId = lastId
    return vocabulary.words
  }

  function alikeTo(spelling: Spelling, lastId: number, hasExact: boolean): Pick<Term, 'alike' | 'slips'> {
    const inflected = spelling.stem === null ? [] : index.holding(spelling.stem, { isPrefix: true, lastId })
    const isUnknown = !hasExact && inflected.length === 0
    if (!isUnknown && spelling.language !== 'sv') return { alike: inflected, slips: null }
    const others = knownWords()
      .values()
      .filter((word) => sharesCompound(spelling, word) || (isUnknown && slipsTo(spelling, word) <= MOST_SLIPS))
      .map((word) => ({ word, ids: index.holding(word, { isPrefix: word.length > 3, lastId }) }))
      .filter(({ ids }) => ids.length > 0)
      .take(MOST_SPELLINGS)
      .toArray()
    const slips = Math.min(MOST_SLIPS, ...others.map(({ word }) => slipsTo(spelling, word)))
    const meant = others.filter(({ word }) => sharesCompound(spelling, word) || slipsTo(spelling, word) <= slips)
    return { alike: [...inflected, ...meant.flatMap(({ ids }) => ids)], slips: isUnknown ? slips : null }
  }

  return {
    prepare: () => void knownWords(),
    /** For when messages have been deleted. The list is read again when it is next needed. */
    dropWords: () => void (vocabulary = undefined),
    termsOf({ words, language }: Pick<Query, 'words' | 'language'>, lastId: number): Term[] {
      const { commonWords } = cuesOf[language]
      const isAllCommon = words.every((word) => commonWords.has(word))
      return words.flatMap((word) => {
        const spelling = spellingOf(word, language)
        const isCommon = commonWords.has(word)
        const isCapped = isCommon && !(isAllCommon && words.length <= 3)
        const exact = index.holding(word, { lastId, ...(isCapped && { limit: COMMON.mostMessages }) })
        if (isCapped && exact.length === COMMON.mostMessages) return []
        const { alike, slips } = isCommon ? { alike: [], slips: null } : alikeTo(spelling, lastId, exact.length > 0)
        const count = Math.min(lastId, Math.max(exact.length, alike.length))
        const rarity = Math.log(1 + (lastId - count + 0.5) / (count + 0.5))
        return {
          ...spelling,
          isCommon: isCapped,
          slips,
          weight: rarity * (isCapped ? COMMON.share : 1),
          exact,
          alike,
        }
      })
    },
  }
}

/** How far a word of some text, in lower case, is this term: wholly, as something like it, or not at all. */
export function likenessOf(term: Term, word: string): number {
  const root = stemmer(word)
  if (root === term.root) return 1
  if (term.isCommon) return 0
  if (term.stem !== null && word.startsWith(term.stem)) {
    if (stemOf(word, term.language) === term.stem) return 1
    if (term.stem.length > 3) return LIKENESS.inPart
  }
  if (term.slips !== null && slipsTo(term, root) <= term.slips) return LIKENESS.slip
  return sharesCompound(term, word) ? LIKENESS.inPart : 0
}

const comparedWords = (text: string) => wordsOf(text.replaceAll(/['’]s\b/g, ''))

/** A quick test of whether a text has any of the terms, for when there are many texts. */
export function mentionOf(terms: Term[]): (text: string) => boolean {
  const isMeant = memoised((word: string) => terms.some((term) => likenessOf(term, word) > 0))
  return (text) => comparedWords(text).some(isMeant)
}

/** The share of the terms' weight that is in the text. */
export function coverageOf(text: string, terms: Term[]): number {
  const words = comparedWords(text)
  const total = terms.reduce((sum, { weight }) => sum + weight, 0)
  const met = terms.map((term) => term.weight * Math.max(0, ...words.map((word) => likenessOf(term, word))))
  return met.reduce((sum, weight) => sum + weight, 0) / (total || 1)
}
