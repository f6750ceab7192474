import type { Intent } from '../../shared/intents.ts'
import type { Sensitivity } from '../../shared/settings.ts'
import type { Category } from '../../shared/vocabulary.ts'
import { cardIdOf, type Beat } from '../storage/beats.ts'
import type { PlacedMessage } from '../storage/messages.ts'
import type { Store } from '../storage/store.ts'
import { summariseCard, summariseConversation } from '../summaries/keeping.ts'
import { keyPointsOf } from '../summaries/key-points.ts'
import type { Reader } from '../understanding/reader.ts'
import type { Reading } from '../understanding/reading.ts'
import { judgeGap, oddsOfStart, type Verdict } from './boundary.ts'
import { described, isPrivate, remembered, type Outline } from './describe.ts'
import { EARLIER_MESSAGES } from './gap-features.ts'
import { BEATS_IN_REACH, relationsOf } from './relations.ts'
import { earnsCard, opensCardsOften, thresholdsFor } from './thresholds.ts'
import { utteranceOf, type Utterance } from './utterance.ts'

interface Dependencies {
  store: Store
  now: () => number
  sensitivity: () => Sensitivity
  read: Reader
  /** For beats that nobody sees yet. Their titles and key points are made once, by `finish`. */
  isUnseen?: boolean
}

export type Tracker = ReturnType<typeof createTracker>

/**
 * Keeps a conversation's beats, key points and cards in step with its messages. A message is judged when it comes and
 * once more with the next in view; after that it stays where it is. The work does not grow with the history.
 */
export function createTracker({ store, now, sensitivity, read, isUnseen }: Dependencies) {
  function load(conversationId: number, first: number, last: number): Utterance[] {
    return store.messages
      .between(conversationId, first, last)
      .map((message) => utteranceOf(message, store.vectors.of(message.id)))
  }

  function save(outline: Outline): Beat {
    const utterances = load(outline.conversationId, outline.startIndex, outline.endIndex)
    if (isUnseen) return store.beats.save(described(outline, utterances, ''))
    const beat = store.beats.save(described(outline, utterances))
    store.keyPoints.replace(beat.id, isPrivate(beat) ? [] : keyPointsOf(remembered(utterances), beat.topic))
    return beat
  }

  /** The gap between `beat` and the messages from `position` to `last`. */
  function gapAfter(
    beat: Beat | undefined,
    { conversationId, position }: PlacedMessage,
    last: number,
    known?: Reading,
  ) {
    const start = beat?.startIndex ?? position
    const first = Math.max(0, start - EARLIER_MESSAGES)
    const earlier = load(conversationId, first, last)
    const opening = earlier.splice(position - first) as [Utterance, ...Utterance[]]
    const topic = earlier.splice(start - first)
    const [candidate, next = null] = opening
    const reading = known ?? read(candidate.text, candidate.vector)
    const open = { earlier, topic, category: beat?.category ?? 'regular', intent: beat?.metadata.intent ?? null }
    return { gap: { ...open, candidate, reading, next }, opening }
  }

  function judge(...place: Parameters<typeof gapAfter>) {
    const { gap, opening } = gapAfter(...place)
    return { ...judgeGap(gap, sensitivity()), reading: gap.reading, opening }
  }

  function open(
    id: number | null,
    message: PlacedMessage,
    { category, confidence, reading, opening }: Verdict & { reading: Reading; opening: Utterance[] },
  ) {
    const { conversationId, position, metadata } = message
    const before = store.beats.latest(conversationId, BEATS_IN_REACH).filter(({ startIndex }) => startIndex < position)
    // Each task that Linden has done keeps a card of its own.
    const standsAlone =
      category === 'function' &&
      before.length > 0 &&
      store.messages.between(conversationId, position - 1, position - 1)[0]?.metadata.author
    // The card may have been deleted while the message waited.
    const relations =
      metadata.continuesCard && store.beats.get(metadata.aboutCardId ?? 0)
        ? { resumesId: metadata.aboutCardId ?? null, parentId: null }
        : relationsOf(opening, category, reading.safety || standsAlone ? [] : before)
    const range = { conversationId, startIndex: position, endIndex: position }
    return save({ id, ...range, ...relations, category, metadata: { intent: reading.intents[category], confidence } })
  }

  /**
   * Judges the message at `position` again, now that the one after it is there. Linden's own replies are no evidence:
   * a small model drifts back to earlier subjects. So in a live conversation nothing moves once it has been shown.
   */
  function review(conversationId: number, position: number): void {
    const [message, next] = store.messages.between(conversationId, position, position + 1)
    if (!message || !next || message.metadata.author || next.metadata.author) return
    const [last, previous] = store.beats.latest(conversationId, 2).reverse()
    const didStart = last?.startIndex === position
    const before = didStart ? previous : last
    if (!last || !before) return

    const verdict = judge(before, message, position + 1)
    if (verdict.starts) {
      if (!didStart) save({ ...last, endIndex: position - 1 })
      open(didStart ? last.id : null, message, verdict)
    } else if (didStart) {
      save({ ...before, endIndex: position })
      store.beats.remove(last.id)
    }
  }

  function giveCard(beat: Beat): void {
    if (beat.resumesId === null) store.cards.save(beat.id, now(), beat.category !== 'regular' || isPrivate(beat))
    summariseCard(store, cardIdOf(beat))
  }

  function giveCards(beats: Beat[]): void {
    beats.forEach(giveCard)
    if (beats[0]) summariseConversation(store, beats[0].conversationId)
  }

  const latest = (conversationId: number) => store.beats.latest(conversationId, 1)[0]

  return {
    /** Puts the conversation's newest message in the open beat or in a new one, and returns that beat. */
    add(message: PlacedMessage, reading?: Reading, placement?: 'continues' | 'starts'): Beat {
      const { conversationId, position, metadata } = message
      const current = latest(conversationId)
      // An answer stays with its question, hers or Linden's.
      if (current && (placement === 'continues' || metadata.author)) return save({ ...current, endIndex: position })

      review(conversationId, position - 1)
      const beat = latest(conversationId)
      const verdict = judge(beat, message, position, reading)
      if (beat && !verdict.starts && !placement) return save({ ...beat, endIndex: position })
      return open(null, message, verdict)
    },

    /** How likely it is, from its words alone, that a message not yet added starts something new. */
    newSubjectOdds(message: PlacedMessage, reading: Reading): number {
      const { gap } = gapAfter(latest(message.conversationId), message, message.position, reading)
      return gap.topic.length > 0 ? oddsOfStart(gap) : 1
    },

    /** Call when Linden's reply has ended. Cards appear only then, so nothing arrives beside her while it is written. */
    settle(conversationId: number): void {
      const closed = store.beats.latest(conversationId, 3)
      const last = closed.pop()
      if (!last) return
      closed.forEach(giveCard)
      const beat = save(last)
      const thresholds = thresholdsFor(beat.endIndex + 1, opensCardsOften(store))
      if (earnsCard(beat, thresholds) || store.cards.get(cardIdOf(beat))) giveCards([beat])
      else if (closed.length > 0) summariseConversation(store, conversationId)
    },

    /** Gives the last beats their cards, because she has gone quiet or left the conversation. */
    rest: (conversationId: number) => giveCards(store.beats.latest(conversationId, 2)),

    /** Stores an imported beat whose bounds and kind are settled, with its card. */
    finish(outline: Outline): Beat {
      const beat = save(outline)
      giveCard(beat)
      return beat
    },

    /** Takes a message that has been forgotten out of its beat's title, key points and summaries. */
    forget(messageId: number): void {
      const beat = store.beats.get(store.messages.get(messageId)?.beatId ?? 0)
      if (!beat) return
      const saved = save(beat)
      if (beat.category === 'regular') store.cards.reopenTitle(cardIdOf(beat))
      if (store.cards.get(cardIdOf(beat))) giveCard(store.beats.get(cardIdOf(saved)) ?? saved)
      summariseConversation(store, beat.conversationId)
    },

    /** Messages have been deleted from these beats. One that resumed a beat that has gone gets a card of its own. */
    mend(conversationId: number, beatIds: number[]): void {
      const left = beatIds.flatMap((id) => store.beats.get(id) ?? [])
      const inHand = latest(store.desk.read().conversationId)
      for (const beat of left.filter((one) => one.conversationId === conversationId).map(save))
        if (beat.id !== inHand?.id || store.cards.get(cardIdOf(beat))) giveCard(beat)
      summariseConversation(store, conversationId)
    },

    /** Another tool than the guessed one has taken the beat's request. */
    relabel: (beat: Beat, intent: Intent) => void store.beats.save({ ...beat, metadata: { ...beat.metadata, intent } }),

    /** She has said what kind of beat this is. Messages like its first are taken that way from now on. */
    correct(beat: Beat, category: Category): void {
      const [first] = load(beat.conversationId, beat.startIndex, beat.startIndex)
      if (!first) return
      // A resumed beat may open with no more than "yes", which teaches nothing.
      if (beat.resumesId === null) store.corrections.save(first.id, category)
      const intent = read(first.text, first.vector).intents[category]
      const corrected = save({ ...beat, category, metadata: { ...beat.metadata, intent } })
      if (store.cards.get(beat.id)) giveCards([corrected])
    },
  }
}
