import { stemsOf } from '../language/cues.ts'
import { READ_LENGTH } from '../language/text.ts'
import type { Message } from '../storage/messages.ts'
import { dot } from '../understanding/network.ts'

/** A message as the beat pipeline sees it. */
export interface Utterance extends Pick<Message, 'id' | 'role' | 'state' | 'language' | 'timestamp' | 'metadata'> {
  isForgotten?: boolean
  text: string
  stems: Set<string>
  vector: Float32Array | null
}

export function utteranceOf(
  message: Omit<Utterance, 'text' | 'stems' | 'vector'> & { content: string },
  vector: Float32Array | null,
): Utterance {
  const text = message.content.slice(0, READ_LENGTH)
  return { ...message, text, stems: new Set(stemsOf(text, message.language)), vector }
}

/** The direction that these messages share, or null if none has a vector. */
export function centreOf(utterances: Pick<Utterance, 'vector'>[]): Float32Array | null {
  const vectors = utterances.flatMap(({ vector }) => (vector ? [vector] : []))
  const sum = vectors[0]?.map((_, index) => vectors.reduce((total, vector) => total + (vector[index] as number), 0))
  const length = sum && Math.sqrt(dot(sum, sum))
  return sum && length ? sum.map((value) => value / length) : null
}

export function similarity(first: Float32Array | null | undefined, second: Float32Array | null | undefined): number {
  return first && second ? dot(first, second) : 0
}

export function stemsIn(utterances: Pick<Utterance, 'stems'>[]): Set<string> {
  return new Set(utterances.flatMap(({ stems }) => [...stems]))
}

/** How much of `stems` is in `others`: as a count, as a share, and as a share of four-letter runs, which finds compounds. */
export function likeness(stems: Set<string>, others: Set<string>): [number, number, number] {
  const shared = stems.intersection(others).size
  const text = [...others].join(' ')
  const runs = [...stems].flatMap((stem) =>
    Array.from({ length: stem.length - 3 }, (_, start) => stem.slice(start, start + 4)),
  )
  return [
    Math.log1p(shared),
    shared / (stems.size + 1),
    runs.filter((run) => text.includes(run)).length / (runs.length + 2),
  ]
}
