import type { ChatKind } from '../../../shared/intents.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import { asCategory, type Reading } from '../../understanding/reading.ts'
import type { Core } from '../core.ts'

/** Puts a message among the chat, whatever it was read as. */
export function placeAsChat({ store, tracker }: Core, message: PlacedMessage, reading: Reading, kind: ChatKind): void {
  const intent = `chat.${kind}` as const
  const [open] = store.beats.latest(message.conversationId, 1)
  message.metadata = { ...message.metadata, intent }
  const asChat = asCategory({ ...reading, intents: { ...reading.intents, regular: intent } }, 'regular')
  tracker.add(message, asChat, open?.category === 'regular' ? undefined : 'starts')
}
