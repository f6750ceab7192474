import type { ChatModel, Prompt } from '../inference/chat/chat-model.ts'

/** What the model writes, the same each time. Null if it was cancelled or did not come to an end. */
export async function backgroundText(
  chat: ChatModel,
  prompt: Prompt,
  maxTokens: number,
  signal: AbortSignal,
): Promise<string | null> {
  let written = ''
  const sampling = { maxTokens, temperature: 0, repeatPenalty: 1, seed: 0, bannedOpenings: [] }
  const { isComplete } = await chat.generate(
    { prompt, lane: 'background', sampling },
    signal,
    (text) => (written += text),
  )
  return isComplete ? written.trim() : null
}
