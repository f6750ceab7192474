import type { Language } from '../../shared/vocabulary.ts'
import type { ChatModel, Prompt } from '../inference/chat/chat-model.ts'
import type { Message, PlacedMessage } from '../storage/messages.ts'
import { INSTRUCTIONS } from './instructions.ts'

export const REPLY_TOKENS = 200
/** The model reads this many characters of a message. */
export const PROMPTED_LENGTH = 1500
/** Room that is kept for her next message, so that making room is rarely left until she has sent it. */
const MESSAGE_TOKENS = 150
/** Dropping old turns spoils the cache, so it is done seldom and in one large step, down to this share of the room. */
const KEPT_SHARE = 0.35

export function promptText({ content, metadata }: Pick<Message, 'content' | 'metadata'>): string {
  const text = content.slice(0, PROMPTED_LENGTH).trim()
  return metadata.promptNote ? `${text}\n${metadata.promptNote}` : text
}

/** Only the model's own replies are shown to it: it would imitate the written ones. */
export function exchangesOf(history: PlacedMessage[]): (Prompt['exchanges'][number] & { position: number })[] {
  return history.flatMap((message, index) => {
    const reply = history[index + 1]
    const isExchange = message.role === 'user' && reply?.metadata.author === 'model' && reply.state === 'done'
    return isExchange ? [{ message: promptText(message), reply: reply.content, position: message.position }] : []
  })
}

/** How many of the oldest exchanges to drop, given each one's size. None, for as long as all fit. */
export function exchangesToDrop(sizes: number[], room: number): number {
  let total = sizes.reduce((sum, size) => sum + size, 0)
  if (total <= room) return 0
  let dropped = 0
  while (dropped < sizes.length && total > room * KEPT_SHARE) total -= sizes[dropped++] ?? 0
  return dropped
}

/** The prompt for `message` within the model's context, and the position from which history is still in it if any was dropped. */
export async function fitPrompt(
  chat: Pick<ChatModel, 'measure' | 'contextSize'>,
  { language, history, message }: { language: Language; history: PlacedMessage[]; message: string | null },
): Promise<{ prompt: Prompt; keptFrom: number | null }> {
  const { system, exchanges: examples } = INSTRUCTIONS[language]
  const exchanges = exchangesOf(history)
  const size = await chat.measure({ system, exchanges: [...examples, ...exchanges], message })

  const fixed = size.exchanges.slice(0, examples.length).reduce((sum, tokens) => sum + tokens, size.system)
  const room = chat.contextSize - fixed - Math.max(size.message, MESSAGE_TOKENS) - REPLY_TOKENS
  const dropped = exchangesToDrop(size.exchanges.slice(examples.length), room)
  const lastDropped = exchanges[dropped - 1]
  return {
    prompt: { system, exchanges: [...examples, ...exchanges.slice(dropped)], message },
    keptFrom: lastDropped ? lastDropped.position + 2 : null,
  }
}
