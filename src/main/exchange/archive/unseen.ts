import type { Message } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import type { ArchivedConversation, ArchivedMessage } from './format.ts'

/**
 * How many of its messages are here already, not counting the conversations in `passOver`. What it gained between two
 * exports is held as a conversation of its own, which began with the first message gained.
 */
export function seenCount(store: Store, conversation: ArchivedConversation, passOver: Set<number>): number {
  const { startedAt, importKey = null, messages } = conversation
  const [first] = messages
  if (!first) return 0
  const overlaps = store.archiving
    .alike(Date.parse(startedAt), importKey)
    .filter((id) => !passOver.has(id))
    .map((id) => store.archiving.messages(id).slice(0, messages.length))
    .filter((held) => held.every((message, index) => isSame(message, messages[index] as ArchivedMessage)))
  const seen = Math.max(0, ...overlaps.map(({ length }) => length))
  const next = seen > 0 && messages[seen]
  return next ? seen + seenCount(store, { startedAt: next.sentAt, messages: messages.slice(seen) }, passOver) : seen
}

/** A reply of Linden's that was written again keeps its time. */
function isSame({ role, content, timestamp, metadata }: Message, other: ArchivedMessage): boolean {
  const isRewritten = metadata.author !== undefined && timestamp === Date.parse(other.sentAt)
  return role === other.role && (content === other.text.toWellFormed() || isRewritten)
}
