import type { Stage } from '../../shared/view-state.ts'
import type { Category } from '../../shared/vocabulary.ts'
import type { Beat } from '../storage/beats.ts'

export const THRESHOLDS = {
  keyPointsForColumn: 2,
  cardsForColumn: 2,
  /** The length, in messages, at which a beat that is still going gets its card. A task gets one when it is done. */
  messagesForCard: { regular: 10, meta: 6 } satisfies Partial<Record<Category, number>>,
  /** The length at which any beat gets its card, finished or not. */
  messagesForAnyCard: 20,
  idleMsForCard: 5 * 60_000,
  /** How far back the key points beside the live conversation reach. */
  recentMessages: 20,
  /** A longer beat is cut, which also bounds the work for each message. */
  longestBeat: 50,
}

export type Thresholds = typeof THRESHOLDS

/** For the beat that is still open. One that has given way to another always has a card. */
export function earnsCard(beat: Beat, thresholds: Thresholds): boolean {
  const length = beat.endIndex - beat.startIndex + 1
  if (length >= thresholds.messagesForAnyCard) return true
  if (beat.category === 'function') return beat.beatStatus === 'complete'
  return beat.beatStatus !== 'incomplete' && length >= thresholds.messagesForCard[beat.category]
}

/** A column, once shown, stays. */
export function nextStage(stage: Stage, shown: { cards: number; keyPoints: number }, thresholds: Thresholds): Stage {
  if (shown.cards >= thresholds.cardsForColumn) return 3
  return stage === 1 && shown.keyPoints >= thresholds.keyPointsForColumn ? 2 : stage
}
