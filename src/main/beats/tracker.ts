import type { Sensitivity } from '../../shared/settings.ts'
import type { Beat } from '../storage/beats.ts'
import type { Message, PlacedMessage } from '../storage/messages.ts'
import type { Store } from '../storage/store.ts'
import { keyPointsOf } from '../summaries/key-points.ts'
import { subjectOf } from '../summaries/subject.ts'
import { extractedTitle, writtenTitle } from '../summaries/title.ts'
import type { Reading } from '../understanding/reading.ts'
import { judgeGap } from './boundary.ts'
import { characterOf } from './character.ts'
import { statusOf } from './status.ts'
import { earnsCard, THRESHOLDS } from './thresholds.ts'
import { centreOf, utteranceOf, type Utterance } from './utterance.ts'

interface Dependencies {
  store: Store
  now: () => number
  sensitivity: () => Sensitivity
}

/** What is decided when a beat opens. The rest follows from its messages. */
type Opening = Pick<Beat, 'conversationId' | 'category' | 'startIndex' | 'endIndex' | 'resumesId' | 'parentId'> & {
  id: number | null
  metadata: Pick<Beat['metadata'], 'intent' | 'confidence'>
}

export type Tracker = ReturnType<typeof createTracker>

/** Keeps a conversation's beats, key points and cards in step with its messages. Its work does not grow with the history. */
export function createTracker({ store, now, sensitivity }: Dependencies) {
  const load = (message: Message) => utteranceOf(message, store.vectors.of(message.id))
  const utterancesOf = (beat: Opening) =>
    store.messages.between(beat.conversationId, beat.startIndex, beat.endIndex).map(load)

  function save(opening: Opening, utterances = utterancesOf(opening)): Beat {
    const { category, metadata } = opening
    const { beatType, ...character } = characterOf(category, utterances)
    const isPrivate = metadata.intent?.startsWith('safety.') ?? false
    const beat = store.beats.save({
      ...opening,
      beatType,
      beatStatus: statusOf(category, utterances),
      timestamp: utterances[0]?.timestamp ?? now(),
      topic: writtenTitle(metadata.intent, utterances) ?? extractedTitle(utterances),
      embedding: centreOf(utterances),
      metadata: {
        ...metadata,
        ...character,
        subject: category === 'regular' && !isPrivate ? subjectOf(utterances) : null,
      },
    })
    store.keyPoints.replace(beat.id, isPrivate ? [] : keyPointsOf(utterances))
    return beat
  }

  function giveCard(beat: Beat): void {
    const hasWrittenTitle = beat.category !== 'regular' || (beat.metadata.intent?.startsWith('safety.') ?? false)
    if (beat.resumesId === null) store.cards.save(beat.id, now(), hasWrittenTitle)
  }

  return {
    /** Puts the conversation's newest message in the open beat or in a new one, and returns that beat. */
    add(message: PlacedMessage, reading: Reading | null): Beat {
      const { conversationId, position } = message
      const [open] = store.beats.latest(conversationId, 1)
      const topic = open ? utterancesOf(open) : []
      const candidate = load(message)
      const category = open?.category ?? 'regular'
      const { starts, confidence } = reading
        ? judgeGap({ topic, category, candidate, reading, next: null }, sensitivity())
        : { starts: false, confidence: 0 }
      if (open && !starts) return save({ ...open, endIndex: position }, [...topic, candidate])

      const about = store.beats.get(message.metadata.aboutCardId ?? 0)
      const opening = { id: null, conversationId, startIndex: position, endIndex: position, parentId: null }
      const opensAs = reading?.category ?? 'regular'
      const resumesId = message.metadata.continuesCard && about?.conversationId === conversationId ? about.id : null
      return save(
        {
          ...opening,
          category: opensAs,
          resumesId,
          metadata: { intent: reading?.intents[opensAs] ?? null, confidence },
        },
        [candidate],
      )
    },

    /** Call when an exchange has ended. Cards appear only then, so nothing arrives beside her while a reply is written. */
    settle(conversationId: number): void {
      const beats = store.beats.latest(conversationId, 2)
      const last = beats.pop()
      if (!last) return
      beats.forEach(giveCard)
      const open = save(last)
      if (earnsCard(open, THRESHOLDS) || store.cards.get(open.id)) giveCard(open)
    },

    /** Gives the open beat its card, because she has gone quiet or left the conversation. */
    rest: (conversationId: number) => store.beats.latest(conversationId, 1).forEach(giveCard),
  }
}
