import { capitalised } from '../../shared/capitalised.ts'
import type { Utterance } from '../beats/utterance.ts'
import { cuesOf, isQuestion, stemsOf } from '../language/cues.ts'
import { plain, READ_LENGTH, sentencesOf, wordsOf } from '../language/text.ts'
import type { KeyPoint } from '../storage/key-points.ts'

export const MOST_KEY_POINTS = 5
const IMPORTANT = 0.7
/** A beat this long gets its best sentence as a key point even if none is important. */
const MESSAGES_FOR_KEY_POINT = 5
const WORDS = { fewest: 4, most: 24 }
/** Two sentences that share this much of their naming words say the same thing. */
const SAME_POINT = 0.6

/** Whole sentences, never cut, because a cut can drop a "not". */
export function keyPointsOf(utterances: Utterance[]): KeyPoint[] {
  const candidates = utterances.flatMap((utterance) => {
    const elsewhere = new Set(utterances.flatMap((other) => (other === utterance ? [] : [...other.stems])))
    return statementsOf(utterance).map((text) => {
      const stems = new Set(stemsOf(text, utterance.language))
      return {
        messageId: utterance.id,
        role: utterance.role,
        text,
        stems,
        importance: importanceOf(text, stems, elsewhere, utterance),
      }
    })
  })

  // The earlier of two like sentences is kept, so that a point she has read is not swapped for its echo.
  const distinct: typeof candidates = []
  for (const candidate of candidates.filter(({ importance }) => importance >= IMPORTANT)) {
    if (!distinct.some(({ stems }) => overlap(stems, candidate.stems) >= SAME_POINT)) distinct.push(candidate)
  }
  const isLong = utterances.length >= MESSAGES_FOR_KEY_POINT
  return distinct.length > 0 ? mostImportant(distinct) : mostImportant(candidates, isLong ? 1 : 0)
}

/** The best few, left in their order. */
export function mostImportant<Point extends KeyPoint>(points: Point[], count = MOST_KEY_POINTS): Point[] {
  const best = new Set(points.toSorted((first, second) => second.importance - first.importance).slice(0, count))
  return points.filter((point) => best.has(point))
}

function statementsOf({ text, language, state, metadata }: Utterance): string[] {
  // A request is no fact, and the written answer to it is the same every time.
  const isRoutine = metadata.author === 'code' || (metadata.intent && !metadata.intent.startsWith('chat.'))
  if (state !== 'done' || isRoutine) return []
  const sentences = sentencesOf(text).map((sentence) => sentence.trim().replace(/^(?:\d+[.)]|[-•])\s+/, ''))
  // A long message has been cut for reading, and so may its last sentence be.
  if (text.length >= READ_LENGTH) sentences.pop()
  return sentences
    .filter((sentence) => {
      const { length } = wordsOf(sentence)
      const isStatement =
        !isQuestion(sentence, language) && !sentence.endsWith(':') && !cuesOf[language].pleasantry.test(plain(sentence))
      return isStatement && length >= WORDS.fewest && length <= WORDS.most
    })
    .map(capitalised)
}

function importanceOf(
  sentence: string,
  stems: Set<string>,
  elsewhere: Set<string>,
  { role, language }: Utterance,
): number {
  const cues = cuesOf[language]
  const words = plain(sentence)
  const hasFact = /\d/.test(words) || cues.fact.test(words)
  const hasName = /(?<=\p{Ll},? )\p{Lu}\p{Ll}{2}/u.test(sentence)
  const importance =
    0.2 +
    0.1 * Math.min(stems.size, 4) +
    (stems.isDisjointFrom(elsewhere) ? 0 : 0.12) +
    (hasFact ? 0.2 : 0) +
    (hasName ? 0.1 : 0) +
    (role === 'user' ? 0.1 : 0) -
    (cues.leansBack.test(words) ? 0.25 : 0)
  return Math.max(0, Math.min(1, importance))
}

function overlap(first: Set<string>, second: Set<string>): number {
  return first.intersection(second).size / Math.max(1, Math.min(first.size, second.size))
}
