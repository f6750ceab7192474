import {
  ChatMLChatWrapper,
  LlamaText,
  SpecialToken,
  type ChatHistoryItem,
  type ChatWrapper,
  type Token,
  type Tokenizer,
} from 'node-llama-cpp'
import type { Prompt } from './chat-model.ts'

/** What a model's template puts around each text. */
export interface Frames {
  beforeSystem: LlamaText
  afterSystem: LlamaText
  afterMessage: LlamaText
  afterReply: LlamaText
}

const SLOT = '\u{F0000}'

/**
 * Reads the frames off the wrapper once. A wrapper may render a past reply differently from the one being written
 * (Qwen's drops its empty think block), which would spoil the cache at every turn. With fixed frames the prompt only grows.
 */
export function framesOf(wrapper: ChatWrapper, wantsStartToken = false): Frames {
  const system: ChatHistoryItem = { type: 'system', text: SLOT }
  const user: ChatHistoryItem = { type: 'user', text: SLOT }
  const unwritten: ChatHistoryItem = { type: 'model', response: [] }
  const split = (...chatHistory: ChatHistoryItem[]) =>
    splitAtSlots(wrapper.generateContextState({ chatHistory }).contextText)

  const [beforeSystem, afterSystem, afterMessage] = split(system, user, unwritten)
  const afterReply = split(system, user, { type: 'model', response: [SLOT] }, user, unwritten)[3]
  if (!beforeSystem || !afterSystem || !afterMessage || !afterReply)
    throw new Error('This chat template is not supported.')
  // The ChatML wrapper puts a start token first, whether or not the model was trained with one.
  const isUnwanted = (value: unknown) =>
    value instanceof SpecialToken && wrapper instanceof ChatMLChatWrapper && !wantsStartToken
  const opening = LlamaText(beforeSystem.values.filter((value) => !isUnwanted(value)))
  return { beforeSystem: opening, afterSystem, afterMessage, afterReply }
}

function splitAtSlots(text: LlamaText): LlamaText[] {
  const parts: LlamaText[] = []
  let part = LlamaText()
  for (const value of text.values) {
    const [first = '', ...rest] = typeof value === 'string' ? value.split(SLOT) : [value]
    part = part.concat(first)
    for (const piece of rest) {
      parts.push(part)
      part = LlamaText(piece)
    }
  }
  return [...parts, part]
}

/** Each text is tokenized on its own and as plain text, so its tokens never change and never act as the template's. */
export function promptTokenizer(frames: Frames, tokenizer: Tokenizer, maxTextTokens: number) {
  const beforeSystem = frames.beforeSystem.tokenize(tokenizer)
  const afterSystem = frames.afterSystem.tokenize(tokenizer, 'trimLeadingSpace')
  const afterMessage = frames.afterMessage.tokenize(tokenizer, 'trimLeadingSpace')
  const afterReply = frames.afterReply.tokenize(tokenizer, 'trimLeadingSpace')

  const frameSize = Math.max(beforeSystem.length + afterSystem.length, afterMessage.length, afterReply.length)

  // Qwen's <think> and <tool_call> are tokens even in plain text; a space after the bracket makes them words.
  const plain = (text: string) =>
    tokenizer(text.replaceAll(/<(?=\/?(think|tool_\w+)>)/g, '< '), false, 'trimLeadingSpace')
  const clipped = (text: string) => plain(text).slice(0, maxTextTokens)

  const opening = (system: string): Token[] => [...beforeSystem, ...plain(system), ...afterSystem]
  const message = (text: string): Token[] => [...clipped(text), ...afterMessage]
  const exchange = (turn: Prompt['exchanges'][number]): Token[] => [
    ...message(turn.message),
    ...clipped(turn.reply),
    ...afterReply,
  ]

  return {
    tokens: (prompt: Prompt): Token[] => [
      ...opening(prompt.system),
      ...prompt.exchanges.flatMap(exchange),
      ...(prompt.message === null ? [] : message(prompt.message)),
    ],
    measure: (text: string) => clipped(text).length + frameSize,
  }
}
