import type { Message } from '../storage/messages.ts'
import type { Core } from './core.ts'

/** Stops a message being used for answers. The other half of its exchange says the same, and goes with it. */
export function forgetMessage(core: Core, message: Message): void {
  const exchange = exchangeOf(core, message).map(({ id }) => id)
  core.store.transaction(() => forgetAll(core, [...exchange, ...exchange.flatMap(core.store.promptMemory.repliesFrom)]))
}

/** Before conversations are deleted: an answer elsewhere that was given from them repeats what they held. */
export function forgetRepliesFrom(core: Core, conversationIds: number[]): void {
  forgetAll(core, conversationIds.flatMap(core.store.promptMemory.repliesElsewhereFrom))
}

function forgetAll({ store, tracker }: Core, ids: number[]): void {
  ids.forEach(store.promptMemory.forget)
  ids.forEach(tracker.forget)
}

function exchangeOf({ store }: Core, message: Message): Message[] {
  const { conversationId, role, metadata } = message
  const position = message.position ?? 0
  // Of a model's reply, only the reply: her question was not where its words came from.
  if (role === 'assistant' && !metadata.parts) return [message]
  const first = role === 'user' ? position : position - 1
  return store.messages
    .between(conversationId, first, first + 1)
    .filter((one) => one.id === message.id || one.role !== role)
}
