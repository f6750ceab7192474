import type { Message } from '../storage/messages.ts'
import type { Store } from '../storage/store.ts'

/** The opening messages that a conversation here has in common with one in a file. */
export interface Overlap {
  conversationId: number
  messageIds: number[]
  /** Nothing follows them here, so the rest of the file's can. */
  isWhole: boolean
}

/** Longest first, and none that is empty. */
export function overlapsOf<Other>(
  store: Store,
  conversationIds: number[],
  others: Other[],
  isSame: (held: Message, other: Other) => boolean,
): Overlap[] {
  return conversationIds
    .map((conversationId) => {
      const held = store.archiving.messages(conversationId)
      const end = held.findIndex((message, index) => index >= others.length || !isSame(message, others[index] as Other))
      const isWhole = end < 0
      return { conversationId, messageIds: (isWhole ? held : held.slice(0, end)).map(({ id }) => id), isWhole }
    })
    .filter(({ messageIds }) => messageIds.length > 0)
    .sort(
      (one, other) => other.messageIds.length - one.messageIds.length || Number(other.isWhole) - Number(one.isWhole),
    )
}
