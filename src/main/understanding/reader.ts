import type { Store } from '../storage/store.ts'
import { piecesOf, tokensOf } from './features.ts'
import { dot } from './network.ts'
import { asCategory, read, type Reading } from './reading.ts'

/** The English model finds all Swedish much alike, so likeness in meaning must come with some in letters. */
const ALIKE = { inLetters: 0.5, inMeaning: 0.75, inLettersToo: 0.2 }

export type Reader = (text: string, vector: Float32Array | null) => Reading

/** Reads as `read` does, except that a message like one she has corrected follows her correction. Danger never does. */
export function createReader(store: Pick<Store, 'corrections' | 'vectors'>): Reader {
  const lettersOf = (text: string) => new Set(tokensOf(text).flatMap(piecesOf))

  return (text, vector) => {
    const reading = read(text, vector)
    if (reading.isCertain) return reading
    const letters = lettersOf(text)
    const correction = store.corrections.latest().find((corrected) => {
      const others = lettersOf(corrected.text)
      const shared = letters.intersection(others).size / letters.union(others).size
      if (shared >= ALIKE.inLetters) return true
      const earlier = shared >= ALIKE.inLettersToo ? store.vectors.of(corrected.messageId) : null
      return vector !== null && earlier !== null && dot(vector, earlier) >= ALIKE.inMeaning
    })
    return correction ? asCategory(reading, correction.category) : reading
  }
}
