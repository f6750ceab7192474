import { LONGEST_LABEL } from '../../../shared/topics-view.ts'
import { stemsOf } from '../../language/cues.ts'
import type { Message } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import { sortConversation } from './sorting.ts'

/** Runs `erase`, which takes the words of these messages away, and then takes them out of the topics too. */
export function keepingTopicsTrue(store: Store, messages: Message[], erase: () => void): void {
  const byConversation = Map.groupBy(messages, ({ conversationId }) => conversationId)
  const members = [...byConversation.keys()].flatMap((id) => store.topics.member(id) ?? [])
  // A name that she has given or chosen is hers.
  const unchosen = [...Map.groupBy(members, ({ topicId }) => topicId)].filter(([topicId]) =>
    store.topics.members(topicId).every(({ isPinned }) => !isPinned),
  )
  erase()

  for (const { conversationId } of members)
    if (store.topics.member(conversationId)) sortConversation(store, conversationId)
  for (const [topicId, touched] of unchosen) {
    const erased = touched.flatMap(({ conversationId }) => byConversation.get(conversationId) ?? [])
    if (isNamedOnlyBy(store, topicId, erased)) nameAfterLatest(store, topicId)
  }
}

function isNamedOnlyBy(store: Store, topicId: number, erased: Message[]): boolean {
  const label = store.topics.get(topicId)?.label
  if (!label) return false
  const kept = new Set(store.topics.members(topicId).flatMap(({ stems }) => stems))
  return erased.some(({ content, language }) => {
    const unsupported = new Set(stemsOf(label, language)).difference(kept)
    return unsupported.size > 0 && stemsOf(content, language).some((stem) => unsupported.has(stem))
  })
}

function nameAfterLatest(store: Store, topicId: number): void {
  const [latest] = store.topics.members(topicId, 1)
  const outline = latest && store.outlines.get(latest.conversationId)
  if (outline) store.topics.relabel(topicId, outline.title.slice(0, LONGEST_LABEL))
}
