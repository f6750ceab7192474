import type { ChatModel, Prompt } from '../inference/chat/chat-model.ts'
import { fitPrompt } from '../memory/prompt.ts'
import type { Core } from './core.ts'

/** More than any context holds. It bounds the reading where few messages were for the model. */
const MOST_MESSAGES = 300

/** The prompt for `message` after the messages before `position`. Old turns that had to go stay gone if `isKept`. */
export async function promptAt(
  { store, settings }: Core,
  chat: ChatModel,
  {
    conversationId,
    position,
    message,
    isKept,
  }: { conversationId: number; position: number; message: string | null; isKept: boolean },
): Promise<Prompt> {
  const first = Math.max(store.conversations.promptStart(conversationId), position - MOST_MESSAGES)
  const history = store.messages.between(conversationId, first, position - 1)
  const { prompt, keptFrom } = await fitPrompt(chat, { language: settings.read().language, history, message })
  if (isKept && keptFrom !== null) store.conversations.setPromptStart(conversationId, keptFrom)
  return prompt
}
