import type { Language } from '../../shared/vocabulary.ts'
import { READ_LENGTH, wordsOf } from '../language/text.ts'
import { inputOf, type Input } from './network.ts'

export const VECTOR_SIZE = 384
/** Of a longer message, this many words are read from each end. */
const WORDS_FROM_EACH_END = 45

/** Digits are all alike, and a question mark is a word. */
export function tokensOf(text: string): string[] {
  const ends = text.length > READ_LENGTH ? `${text.slice(0, READ_LENGTH / 2)} ${text.slice(-READ_LENGTH / 2)}` : text
  const words = wordsOf(ends.replaceAll(/\d/g, '0').replaceAll('?', ' qqq '))
  return words.toSpliced(WORDS_FROM_EACH_END, Math.max(0, words.length - 2 * WORDS_FROM_EACH_END))
}

/** The word and its runs of three to five letters, which carry typos, inflections and Swedish compounds. */
export function piecesOf(word: string): string[] {
  const padded = `<${word.slice(0, 30)}>`
  const pieces = [padded]
  for (let length = 3; length <= 5; length++) {
    for (let start = 0; start + length <= padded.length; start++) pieces.push(padded.slice(start, start + length))
  }
  return pieces
}

/** Words and pairs of neighbours, marked with where they stand. */
export function phrasesIn(words: string[], mark: string): string[] {
  return words.flatMap((word, index) => [`${mark}:${word}`, `${mark}:${words[index - 1] ?? '^'} ${word}`])
}

/** With no vector, the words alone decide. */
export function intentInput(text: string, vector: Float32Array | null, language: Language): Input {
  const words = tokensOf(text)
  const starts = words.map((word) => word.slice(0, 5))
  const nearby = starts.flatMap((word, index) => starts.slice(index + 1, index + 5).map((other) => `${word}+${other}`))
  // A curt command is read differently from the same words in a letter, so its words are also counted apart.
  const isCurt = words.length < 12 && !/[\p{Lu}.,?!]/u.test(text)
  const meaning = Array.from(vector ?? new Float32Array(VECTOR_SIZE), (value) => value * (language === 'en' ? 4 : 2))

  return inputOf(
    [
      phrasesIn(words, 'any'),
      words.flatMap(piecesOf),
      nearby,
      [...phrasesIn(words.slice(0, 3), 'first'), ...phrasesIn(words.slice(-6), 'last')],
      isCurt ? phrasesIn(words, 'curt') : [],
    ],
    ['^', ...words, '$'].map((word) => [...piecesOf(word), ...(isCurt ? [`curt:${word}`] : [])]),
    [...meaning, Number(isCurt), Math.log1p(words.length) / 3, Number(language === 'sv')],
  )
}
