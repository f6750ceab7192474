import { hash } from 'node:crypto'
import { isPrivate } from '../beats/describe.ts'
import { utteranceOf } from '../beats/utterance.ts'
import type { Beat } from '../storage/beats.ts'
import type { Message } from '../storage/messages.ts'
import type { Store } from '../storage/store.ts'
import type { BeatSource } from './beat-levels.ts'

/** These bound the work, however long the history. */
const BEATS_OF_CARD = 4
const OVERVIEW = { beatsInReach: 40, beats: 6, messagesOfBeat: 24 }

function isUndone(store: Store, { metadata }: Message): boolean {
  return metadata.parts?.some(({ callId }) => callId && store.toolCalls.get(callId)?.status === 'undone') ?? false
}

/** What may be summarised of a beat: nothing private, forgotten or undone. */
export function beatSource(store: Store, beat: Beat, mostMessages = Infinity): BeatSource {
  const { conversationId, startIndex, endIndex, category, topic } = beat
  const last = Math.min(endIndex, startIndex + mostMessages - 1)
  const utterances = (isPrivate(beat) ? [] : store.messages.between(conversationId, startIndex, last))
    .filter((message) => !message.isForgotten)
    .map((message) => utteranceOf(isUndone(store, message) ? { ...message, content: '' } : message, null))
  return { category, title: topic, utterances }
}

/** A card's first beat, and the latest ones that resume it. */
export function cardSource(store: Store, cardId: number): BeatSource | null {
  const card = store.cards.get(cardId)
  const [first, ...later] = store.beats.ofCard(cardId)
  if (!card || !first) return null
  const utterances = [first, ...later.slice(1 - BEATS_OF_CARD)].flatMap((beat) => beatSource(store, beat).utterances)
  // A task's card follows the stored result, also after Undo.
  return { category: card.category, title: card.category === 'function' ? card.title : first.topic, utterances }
}

/** The longest of a conversation's recent beats, in their order. */
export function conversationSource(store: Store, conversationId: number): BeatSource[] {
  const length = ({ startIndex, endIndex }: Beat) => endIndex - startIndex
  return store.beats
    .latest(conversationId, OVERVIEW.beatsInReach)
    .filter((beat) => !isPrivate(beat))
    .sort((first, second) => length(second) - length(first))
    .slice(0, OVERVIEW.beats)
    .sort((first, second) => first.startIndex - second.startIndex)
    .map((beat) => beatSource(store, beat, OVERVIEW.messagesOfBeat))
    .filter(({ utterances }) => utterances.length > 0)
}

export function hashOf(sources: BeatSource[]): string {
  const content = sources.map(({ category, title, utterances }) => [
    category,
    title,
    utterances.map(({ role, state, text }) => [role, state, text]),
  ])
  return hash('sha256', JSON.stringify(content), 'base64')
}
