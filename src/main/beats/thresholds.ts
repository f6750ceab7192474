import type { Stage } from '../../shared/view-state.ts'
import type { Category } from '../../shared/vocabulary.ts'
import type { Beat } from '../storage/beats.ts'
import type { Store } from '../storage/store.ts'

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

type Thresholds = typeof THRESHOLDS

const RECENT_CARDS = 10
const LONG_CONVERSATION = 100
/** Opening this many of her recent cards shows that she reads back. */
const OPENS_OFTEN = 5

/** Her own word for it stands over what her recent cards show. */
export function opensCardsOften({ preferences, cards }: Store): boolean {
  return (
    preferences.read().opensCardsOften ??
    cards.newest(RECENT_CARDS, null).filter(({ isNew }) => !isNew).length >= OPENS_OFTEN
  )
}

/** Cards come sooner in a long conversation, and later for someone who opens them anyway to read the whole. */
export function thresholdsFor(messageCount: number, opensOften: boolean): Thresholds {
  const isLong = messageCount > LONG_CONVERSATION
  const { messagesForCard, messagesForAnyCard } = THRESHOLDS
  return {
    ...THRESHOLDS,
    messagesForAnyCard: isLong ? 15 : messagesForAnyCard,
    messagesForCard: { ...messagesForCard, regular: opensOften ? 15 : isLong ? 8 : messagesForCard.regular },
  }
}

/** For the beat that is still open. One that has given way to another always has a card. */
export function earnsCard(beat: Beat, thresholds: Thresholds): boolean {
  const length = beat.endIndex - beat.startIndex + 1
  if (length >= thresholds.messagesForAnyCard) return true
  if (beat.category === 'function') return beat.beatStatus === 'complete'
  return beat.beatStatus !== 'incomplete' && length >= thresholds.messagesForCard[beat.category]
}

/** A column, once shown, stays. */
export function nextStage(stage: Stage, shown: { cards: number; keyPoints: number; questions: number }): Stage {
  if (shown.cards >= THRESHOLDS.cardsForColumn) return 3
  return stage === 1 && (shown.keyPoints >= THRESHOLDS.keyPointsForColumn || shown.questions > 0) ? 2 : stage
}
