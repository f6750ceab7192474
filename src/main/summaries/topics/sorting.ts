import { utteranceOf, type Utterance } from '../../beats/utterance.ts'
import { cardIdOf } from '../../storage/beats.ts'
import type { Store } from '../../storage/store.ts'
import type { Gist, Member } from '../../storage/topics.ts'
import { closeTo, gistOf } from './gist.ts'
import { isCatchAll, newLabel } from './labels.ts'
import { isBrief, mainThreadOf, type Thread } from './thread.ts'

/** How much is read for one conversation, however long it or the history is. */
const REACH = { beats: 100, beatsOfThread: 4, messagesOfBeat: 12, examples: 200, ownTopic: 100 }
const RELATED = { count: 3, closeness: 0.8 }

/** Gives a conversation its topic. Only one that has grown is sorted again, so no other ever moves by itself. */
export function sortConversation(store: Store, conversationId: number): void {
  store.topics.markSorted(conversationId)
  const beats = store.beats.latest(conversationId, REACH.beats)
  if (beats.length === 0) return
  const thread = mainThreadOf(beats)
  const hers = herPartOf(store, thread)
  const gist = gistOf(hers)
  const before = store.topics.member(conversationId)
  const topicId = before?.isPinned
    ? before.topicId
    : (closestTopic(store, thread, gist) ?? ownTopic(store, thread, hers, gist))
  store.topics.place({ ...gist, conversationId, topicId, isPinned: before?.isPinned ?? false })
}

function herPartOf(store: Store, { beats }: Thread): Utterance[] {
  return beats
    .slice(0, REACH.beatsOfThread)
    .flatMap(({ conversationId, startIndex, endIndex }) =>
      store.messages.between(conversationId, startIndex, Math.min(endIndex, startIndex + REACH.messagesOfBeat)),
    )
    .filter(({ role, isForgotten }) => role === 'user' && !isForgotten)
    .map((message) => utteranceOf(message, store.vectors.of(message.id)))
}

/** A theme can rest on one word, so a close match with a topic of her own goes before it. */
function closestTopic(store: Store, thread: Thread, gist: Gist): number | undefined {
  if (isCatchAll(thread)) return undefined
  return closeTo(gist, store.topics.examples(REACH.examples)).find(({ topicId }) => {
    const topic = store.topics.get(topicId)
    return topic && (topic.theme === null || (thread.theme === null && !isCatchAll(topic)))
  })?.topicId
}

function ownTopic(store: Store, thread: Thread, hers: Utterance[], gist: Gist): number {
  if (thread.theme) return store.topics.named({ theme: thread.theme, label: null })
  const titles = thread.beats.flatMap((beat) => [store.cards.get(cardIdOf(beat))?.title ?? [], beat.topic].flat())
  const own = store.outlines.label(thread.beats[0]?.conversationId ?? 0)
  const label = !isBrief(thread) && newLabel(own ? [own, ...titles] : titles, gist, hers)
  return store.topics.named(label ? { theme: null, label } : { theme: 'brief', label: null })
}

/** The closest conversations, in its own topic or any other. */
export function relatedTo(store: Store, member: Member): number[] {
  const others = [...store.topics.members(member.topicId, REACH.ownTopic), ...store.topics.examples(REACH.examples)]
  const ids = new Set(closeTo(member, others, RELATED.closeness).map(({ conversationId }) => conversationId))
  ids.delete(member.conversationId)
  return [...ids].slice(0, RELATED.count)
}
