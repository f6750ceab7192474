import type { Message } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import { overlapsOf, type Overlap } from '../overlap.ts'
import type { ArchivedConversation, ArchivedMessage } from './format.ts'

export interface Seen {
  /** Of its first messages, as they are stored here. */
  messageIds: number[]
  /** The conversation here that the rest continues. */
  grown?: Overlap
}

/**
 * What is here already of a conversation, not counting those in `passOver`. Where it went on differently here, the
 * export's end is held as a conversation of its own, which began with the first message that differs.
 */
export function seenOf(store: Store, conversation: ArchivedConversation, passOver: Set<number>): Seen {
  const { startedAt, importKey = null, messages } = conversation
  const alike = store.archiving.alike(Date.parse(startedAt), importKey).filter((id) => !passOver.has(id))
  // Other people's transcripts can begin at the same time with the same words, and still not be the same.
  const isItself = ({ conversationId, messageIds, isWhole }: Overlap) =>
    !importKey ||
    isWhole ||
    messageIds.length === messages.length ||
    conversationId === store.conversations.withSource(importKey)
  const overlap = overlapsOf(store, alike, messages, isSame).find(isItself)
  if (!overlap) return { messageIds: [] }

  const { conversationId, messageIds, isWhole } = overlap
  const rest = messages.slice(messageIds.length)
  const later =
    rest[0] && seenOf(store, { startedAt: rest[0].sentAt, messages: rest }, new Set(passOver).add(conversationId))
  if (later?.messageIds.length) return { ...later, messageIds: [...messageIds, ...later.messageIds] }
  return { messageIds, grown: isWhole ? overlap : undefined }
}

/** A reply of Linden's that was written again keeps its time. */
function isSame({ role, content, timestamp, metadata }: Message, other: ArchivedMessage): boolean {
  const isRewritten = metadata.author !== undefined && timestamp === Date.parse(other.sentAt)
  return role === other.role && (content === other.text.toWellFormed() || isRewritten)
}
