import type { PlacedMessage } from '../../storage/messages.ts'
import type { Core } from '../core.ts'
import { exchangeOf } from './message-pairs.ts'

/** Stops a message being used for answers. The other half of its exchange says the same, and goes with it. */
export function forgetMessage(core: Core, message: PlacedMessage): void {
  // Of a model's reply, only the reply: her question was not where its words came from.
  const isAlone = message.role === 'assistant' && !message.metadata.parts
  const ids = (isAlone ? [message] : exchangeOf(core.store, message)).map(({ id }) => id)
  core.store.transaction(() => forgetAll(core, [...ids, ...ids.flatMap(core.store.promptMemory.repliesFrom)]))
}

export function forgetAll({ store, tracker }: Core, ids: number[]): void {
  ids.forEach(store.promptMemory.forget)
  ids.forEach(tracker.forget)
}
