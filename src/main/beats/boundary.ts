import { isSameDay } from '../../shared/dates.ts'
import type { Sensitivity } from '../../shared/settings.ts'
import { CATEGORIES, type Category } from '../../shared/vocabulary.ts'
import { fitted, predict } from '../understanding/network.ts'
import { likeliest } from '../understanding/reading.ts'
import { gapInput, type Gap } from './gap-features.ts'
import { leavesQuestion } from './status.ts'
import { THRESHOLDS } from './thresholds.ts'

export interface Verdict {
  starts: boolean
  /** How likely it is that a beat starts here. */
  confidence: number
  /** Of the beat that would start. */
  category: Category
}

const STARTS_ABOVE: Record<Sensitivity, number> = { low: 0.7, normal: 0.45, high: 0.25 }
/** Reading, finding her glasses and slow typing all take minutes, so a shorter pause only tips a close case. */
const PAUSE = { splitsMs: 30 * 60_000, countsMs: 5 * 60_000, oddsFactor: 2 }

/** From the last message to her first keystroke. */
function pauseBefore({ topic, candidate }: Gap): number {
  return (candidate.metadata.typedFrom ?? candidate.timestamp) - (topic.at(-1)?.timestamp ?? Infinity)
}

/** What is settled whatever the words mean: true for a new beat, false for the same one. */
function settledByRule(gap: Gap): boolean | null {
  const { topic, candidate, reading, intent } = gap
  const previous = topic.at(-1)
  if (!previous) return true
  if (topic.length >= THRESHOLDS.longestBeat) return true
  if (candidate.role !== 'user') return null
  if (reading.safety) return intent !== `safety.${reading.safety}`
  if (candidate.metadata.aboutCardId) return true
  if (reading.isCertain && reading.category !== gap.category) return true

  const isNewDay = !isSameDay(previous.timestamp, candidate.timestamp)
  return pauseBefore(gap) >= PAUSE.splitsMs && (isNewDay || !leavesQuestion(previous)) ? true : null
}

export function judgeGap(gap: Gap, sensitivity: Sensitivity): Verdict {
  const settled = settledByRule(gap)
  const { category } = gap.reading
  if (settled !== null) return { starts: settled, confidence: Number(settled), category }

  // The outputs are: the same beat, then a new one of each category.
  const [same = 1, ...opening] = predict(fitted('boundaries'), gapInput(gap))
  const starting = (1 - same) * (pauseBefore(gap) >= PAUSE.countsMs ? PAUSE.oddsFactor : 1)
  const confidence = starting / (starting + same)
  return {
    starts: confidence > STARTS_ABOVE[sensitivity],
    confidence,
    // The answer that a message got says much about what it was.
    category: gap.next ? likeliest(CATEGORIES, (one) => opening[CATEGORIES.indexOf(one)] ?? 0) : category,
  }
}

/** By the words alone, with no rule and no pause counted. */
export function oddsOfStart(gap: Gap): number {
  return 1 - (predict(fitted('boundaries'), gapInput(gap))[0] ?? 1)
}
