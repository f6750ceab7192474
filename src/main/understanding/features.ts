import { READ_LENGTH, wordsOf } from '../language/text.ts'
import { inputOf, type Input } from './network.ts'

export const VECTOR_SIZE = 384

/** Words and pairs of words. Digits are all alike. */
export function wordFeatures(text: string): string[] {
  const words = ['^', ...wordsOf(text.slice(0, READ_LENGTH).replaceAll(/\d/g, '0')), '$']
  return [...words.slice(1, -1), ...words.slice(1).map((word, index) => `${words[index]} ${word}`)]
}

/** Runs of three to five letters, which carry typos, inflections and Swedish compounds. */
function letterFeatures(text: string): string[] {
  const features: string[] = []
  for (const word of wordsOf(text.slice(0, READ_LENGTH).replaceAll(/\d/g, '0'))) {
    const padded = `<${word}>`
    for (let length = 3; length <= 5; length++) {
      for (let start = 0; start + length <= padded.length; start++)
        features.push(`#${padded.slice(start, start + length)}`)
    }
  }
  return features
}

/** With no vector, the words alone decide. */
export function intentInput(text: string, vector: Float32Array | null): Input {
  return inputOf([wordFeatures(text), letterFeatures(text)], vector ?? new Float32Array(VECTOR_SIZE))
}
