import { isQuestion } from '../language/cues.ts'
import { READ_LENGTH, sentencesOf } from '../language/text.ts'
import type { Message } from '../storage/messages.ts'
import { askingOf, needsHerWords, type Asking } from './asking.ts'
import { excerptOf } from './search/excerpt.ts'
import type { Term } from './search/terms.ts'

export interface RecallRequest {
  asking: Asking
  /** These messages are in the prompt already. */
  inPrompt: { conversationId: number; from: number }
}

export interface Quote {
  message: Pick<Message, 'id' | 'role' | 'timestamp'> & { speaker: string | null }
  text: string
}

/** A model's reply is no source of fact, and what she said in danger is not brought up unasked. */
export function isUsable(message: Message, { asking, inPrompt }: RecallRequest): boolean {
  const { role, state, isForgotten, conversationId, position, metadata } = message
  if (isForgotten || state !== 'done' || metadata.author === 'code' || metadata.isFromMemory) return false
  if (!needsHerWords(asking) && conversationId === inPrompt.conversationId && (position ?? 0) >= inPrompt.from)
    return false
  if (metadata.intent?.startsWith(needsHerWords(asking) ? 'safety.self-harm' : 'safety.')) return false
  const isLindens = role === 'assistant' && !metadata.speaker
  return isLindens === (asking === 'whatLindenSaid')
}

export function quoteOf(
  { id, role, timestamp, content, language, metadata }: Message,
  terms: Term[],
  keepsQuestions = false,
): Quote {
  const sentences = sentencesOf(content.slice(0, READ_LENGTH)).filter(
    (sentence) => !isQuestion(sentence, language) || (keepsQuestions && !needsHerWords(askingOf(sentence, language))),
  )
  const message = { id, role, timestamp, speaker: metadata.speaker ?? null }
  return { message, text: excerptOf(sentences.join(''), terms, language) }
}

export function byTime({ message: first }: Quote, { message: second }: Quote): number {
  return first.timestamp - second.timestamp || first.id - second.id
}
