import { languageOf } from '../language/cues.ts'
import { intentInput } from './features.ts'
import { fitted, predict } from './network.ts'
import { likeliest } from './reading.ts'

/** What she wants done with a kind of thing. `outside` is what needs the outside world: to pay, book, order or ring. */
export const VERBS = ['add', 'read', 'change', 'remove', 'outside'] as const
export type Verb = (typeof VERBS)[number]

export function verbOf(text: string, vector: Float32Array | null): Verb {
  const probabilities = predict(fitted('verbs'), intentInput(text, vector, languageOf(text, 'en')))
  return likeliest(VERBS, (verb) => probabilities[VERBS.indexOf(verb)] ?? 0)
}
