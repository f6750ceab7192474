import { cardIdOf } from '../../storage/beats.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'

/** Her message and its reply, given either. In an imported transcript a message may stand alone. */
export function exchangeOf(store: Store, { id, conversationId, position, role }: PlacedMessage): PlacedMessage[] {
  const first = role === 'user' ? position : position - 1
  return store.messages.between(conversationId, first, first + 1).filter((one) => one.id === id || one.role !== role)
}

/** All that cannot stand without a message, oldest first: its exchange, and for a task every step from request to receipt. */
export function inseparableFrom(store: Store, message: PlacedMessage): PlacedMessage[] {
  const all = new Map([[message.id, message]])
  // A map's iterator takes in what is added on the way.
  for (const one of all.values()) for (const other of tiedTo(store, one)) all.set(other.id, other)
  return [...all.values()].sort((first, second) => first.id - second.id)
}

function tiedTo(store: Store, message: PlacedMessage): PlacedMessage[] {
  const { id, conversationId, position, content, beatId, metadata } = message
  const beat = store.beats.get(beatId ?? 0)
  const taskBeats = metadata.parts && beat?.category === 'function' ? store.beats.ofCard(cardIdOf(beat)) : []
  return [
    ...exchangeOf(store, message),
    ...taskBeats.flatMap((one) => store.messages.between(one.conversationId, one.startIndex, one.endIndex)),
    ...store.erasure.ofSameTask(id).map((other) => store.messages.get(other) as PlacedMessage),
    // Her answer to "a task, or just talk?" carries a copy of what she was asked about.
    ...store.messages
      .between(conversationId, position + 2, position + 2)
      .filter((answer) => answer.metadata.promptNote === content),
  ]
}
