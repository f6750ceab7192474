import type { Thing } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { cuesOf } from '../../language/cues.ts'
import { listCuesOf } from '../../language/lists.ts'
import { plain, wordsOf } from '../../language/text.ts'
import { bestMatches } from '../matching.ts'

export type Item = Thing<'items'>

export interface Named {
  sure: Item[]
  /** Her words fit each of these as well as another. */
  doubtful: Item[]
}

/** The matcher passes over words as short as "öl" and "te", so their definite forms are looked for here. */
const SHORT_ENDINGS = ['', 's', 'n', 't', 'en', 'et']

function namingWords(text: string, language: Language): string[] {
  const { number, measure } = listCuesOf[language]
  const words = wordsOf(text).filter((word) => !cuesOf[language].commonWords.has(word) && !number.test(word))
  const withoutMeasures = words.filter((word) => !measure.test(word))
  return [...new Set(withoutMeasures.length > 0 ? withoutMeasures : words)]
}

function closestWords(said: string, known: string[], language: Language): string[] {
  const same = known.filter((word) => SHORT_ENDINGS.some((ending) => word + ending === said || said + ending === word))
  return same.length > 0 ? same : bestMatches(said, known, (word) => word, language)
}

interface Fit {
  item: Item
  /** The item's words that she said. */
  hits: Set<string>
  isWhole: boolean
  /** She said "brown bread" and it is "white bread" or "brown sugar". */
  isAtOdds: boolean
}

function fitsOf(text: string, items: Item[], language: Language): Fit[] {
  const isQuality = (word: string) => listCuesOf[language].quality.test(word)
  const entries = items.map((item) => ({ item, words: namingWords(item.text, language) }))
  const known = [...new Set(entries.flatMap(({ words }) => words))]
  const said = namingWords(text, language)
  // "Tea bags" are "teabags".
  const joined = wordsOf(text).map((word, index, words) => word + (words[index + 1] ?? ''))
  const heard = new Set([...joined, ...said.flatMap((word) => closestWords(word, known, language))])
  const fits = entries.map(({ item, words }) => {
    const hits = words.filter((word) => heard.has(word))
    const isWhole = hits.length === words.length
    const hasOtherQuality = said.some(isQuality) && words.some((word) => isQuality(word) && !heard.has(word))
    const isOtherThing = !isWhole && hits.every(isQuality) && said.length > hits.length
    return { item, hits: new Set(hits), isWhole, isAtOdds: hasOtherQuality || isOtherThing }
  })
  return fits.filter(({ hits }) => hits.size > 0)
}

function outdoes(fit: Fit, other: Fit): boolean {
  if (fit.isAtOdds !== other.isAtOdds) return other.isAtOdds
  return fit.hits.isSupersetOf(other.hits) && (fit.hits.size > other.hits.size || (fit.isWhole && !other.isWhole))
}

/** Every item that the words name, where `bestMatches` would give only the best. */
export function namedItems(text: string, items: Item[], language: Language): Named {
  const exact = items.find((item) => plain(item.text) === plain(text))
  if (exact) return { sure: [exact], doubtful: [] }

  const fits = fitsOf(text, items, language)
  const best = fits.filter((fit) => !fits.some((other) => outdoes(other, fit)))
  const isDoubtful = (fit: Fit) =>
    fit.isAtOdds || best.some((other) => other !== fit && other.hits.isSupersetOf(fit.hits))
  return {
    sure: best.filter((fit) => !isDoubtful(fit)).map(({ item }) => item),
    doubtful: best.filter(isDoubtful).map(({ item }) => item),
  }
}

export function isSameItem(first: string, second: string, language: Language): boolean {
  const key = (text: string) =>
    wordsOf(text)
      .filter((word) => !cuesOf[language].determiners.has(word))
      .map((word) => word.replace(cuesOf[language].ending, ''))
      .join('')
  return key(first) === key(second)
}
