import type { ViewState } from '../../../shared/view-state.ts'
import { nextStage } from '../../beats/thresholds.ts'
import type { Core } from '../core.ts'
import { preferencesOf } from '../turn/preferences.ts'
import { keyPointsFor, listingOf, questionsOf, transcriptOf } from './projection.ts'
import { createPublisher } from './publisher.ts'
import { createTranscriptWindow } from './transcript-window.ts'

const CARDS_PAGE = 20
const DONE_SHOWN = 40

type OwnPart =
  | 'settings'
  | 'preferences'
  | 'unfinished'
  | 'models'
  | 'stage'
  | 'draft'
  | 'transcript'
  | 'writing'
  | 'done'
  | 'questions'
  | 'keyPoints'
  | 'cards'

export type View = ReturnType<typeof createView>

/** The view state is read afresh from storage after each change, so it can show nothing that is not stored. */
export function createView({ store, settings, models }: Core, otherParts: () => Omit<ViewState, OwnPart>) {
  const window = createTranscriptWindow(store)
  let cardCount = CARDS_PAGE
  let writing: ViewState['writing'] = null

  function project(): ViewState {
    const desk = store.desk.read()
    const keyPoints = keyPointsFor(store, desk)
    const cards = store.cards.newest(cardCount + 1, desk.cardFilter)
    const questions = questionsOf(store)
    const stage = nextStage(desk.stage, {
      cards: cards.length,
      keyPoints: keyPoints.length,
      questions: questions.length,
    })
    if (stage !== desk.stage) store.desk.change({ stage })
    const transcript = transcriptOf(store, desk, window, settings.read().language)
    // An open task puts its own question again, and she is asked one thing at a time.
    const isFresh = transcript.order.length === 0 && questions.length === 0
    const [reply] = store.messages.inState('writing')
    if (reply?.id !== writing?.messageId) writing = reply ? { messageId: reply.id, pieces: [] } : null

    return {
      settings: settings.read(),
      preferences: preferencesOf(store),
      models: models.status(),
      stage: ({ gradually: stage, always: 3, never: 1 } as const)[settings.read().columns],
      draft: desk.draft,
      transcript,
      writing,
      ...otherParts(),
      done: store.toolCalls.done(DONE_SHOWN),
      questions,
      unfinished: (isFresh && store.cards.leftBefore(desk.conversationId)) || null,
      keyPoints,
      cards: { ...listingOf(cards.slice(0, cardCount)), filter: desk.cardFilter, hasMore: cards.length > cardCount },
    }
  }

  const publisher = createPublisher(project())

  return {
    window,
    state: publisher.state,
    subscribe: publisher.subscribe,
    sendSnapshot: publisher.sendSnapshot,
    refresh: () => publisher.publish(project()),
    refreshDraft: () => publisher.publish({ ...publisher.state(), draft: store.desk.read().draft }),
    showWriting(messageId: number, text: string): void {
      const pieces = writing?.pieces ?? []
      const before = pieces.join('')
      if (text === before) return
      writing = { messageId, pieces: text.startsWith(before) ? [...pieces, text.slice(before.length)] : [text] }
      publisher.publish({ ...publisher.state(), writing })
    },
    showMoreCards: () => void (cardCount += CARDS_PAGE),
    showFirstCards: () => void (cardCount = CARDS_PAGE),
  }
}
