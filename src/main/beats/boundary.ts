import { isSameDay } from '../../shared/dates.ts'
import type { Sensitivity } from '../../shared/settings.ts'
import type { Category } from '../../shared/vocabulary.ts'
import { wordsOf } from '../language/text.ts'
import type { Reading } from '../understanding/reading.ts'
import { leavesQuestion } from './status.ts'
import { THRESHOLDS } from './thresholds.ts'
import { centreOf, similarity, type Utterance } from './utterance.ts'

/** The place just before `candidate`. */
export interface Gap {
  /** The open beat, up to the gap. */
  topic: Utterance[]
  category: Category
  candidate: Utterance
  reading: Reading
  /** The message after the candidate, once there is one. */
  next: Utterance | null
}

const STARTS_ABOVE: Record<Sensitivity, number> = { low: 0.7, normal: 0.5, high: 0.3 }
/** Reading, finding her glasses and slow typing all take minutes. */
const LONG_PAUSE_MS = 30 * 60_000

/** What is settled whatever the words mean: 1 for a new beat, 0 for the same one. */
function settledByRule({ topic, candidate, reading }: Gap): number | null {
  const previous = topic.at(-1)
  if (!previous) return 1
  if (candidate.metadata.author) return 0
  if (candidate.role !== 'user') return topic.length >= 2 * THRESHOLDS.longestBeat ? 1 : null
  if (candidate.metadata.aboutCardId || topic.length >= THRESHOLDS.longestBeat) return 1
  if (reading.safety) return topic[0]?.metadata.intent === `safety.${reading.safety}` ? 0 : 1

  const typedFrom = candidate.metadata.typedFrom ?? candidate.timestamp
  const hasPaused = typedFrom - previous.timestamp >= LONG_PAUSE_MS
  if (hasPaused && (!leavesQuestion(previous) || !isSameDay(previous.timestamp, typedFrom))) return 1
  return null
}

function likelihood({ topic, category, candidate, reading }: Gap): number {
  if (candidate.role !== 'user' || wordsOf(candidate.text).length <= 3) return 0
  if (reading.category !== category) return reading.odds[reading.category]
  return candidate.vector ? 0.65 - similarity(candidate.vector, centreOf(topic)) : 0
}

export function judgeGap(gap: Gap, sensitivity: Sensitivity): { starts: boolean; confidence: number } {
  const probability = settledByRule(gap) ?? likelihood(gap)
  return { starts: probability > STARTS_ABOVE[sensitivity], confidence: probability }
}
