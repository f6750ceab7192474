import type { Language } from '../../shared/vocabulary.ts'
import type { Prompt } from '../inference/chat/chat-model.ts'
import type { Message } from '../storage/messages.ts'
import type { PastCard, PastLine, PromptNote } from '../storage/prompt-memory.ts'
import { INSTRUCTIONS } from './instructions.ts'

/** In tokens. `next` is kept free for her next message and its notes, so that making room is rarely left until Send. */
export const BUDGET = { past: 150, notes: 220, next: 220, reply: 200 }
/** The model reads this many characters of a message. */
export const PROMPTED_LENGTH = 1500
/** Dropping old turns spoils the cache, so it is done seldom and in one large step, down to this share of the room. */
const KEPT_SHARE = 0.3

export interface Said extends Pick<Message, 'content' | 'metadata'> {
  /** What matters most comes last. */
  notes: PromptNote[]
}

export interface ContextState {
  language: Language
  /** What she likes to be called. */
  name: string | null
  /** As the last compaction left it. */
  past: PastLine[]
  /** What the next one has to choose from. */
  cards: PastCard[]
  turns: { position: number; message: Said; reply: string }[]
  /** Null when only the past is being evaluated ahead. */
  message: Said | null
}

export interface Context {
  prompt: Prompt
  /** Those of the new message's notes that there was room for. */
  notes: PromptNote[]
  /** Set if turns had to go. Stored, it makes this prompt the start of those that follow. */
  compaction: { position: number; past: PastLine[] } | null
}

/**
 * The prompt, in order: rules and example turns; the compacted past; recent turns; notes on the task in hand and on
 * what was recalled; her message. Each prompt starts with the one before, except after a compaction.
 */
export function buildContext(state: ContextState, contextSize: number, tokensOf: (text: string) => number): Context {
  const { language, cards, turns } = state
  const { system, exchanges: examples } = INSTRUCTIONS[language]
  const sizeOf = (exchanges: Prompt['exchanges']) =>
    sum(exchanges.flatMap(({ message, reply }) => [message, reply]).map(tokensOf))

  const notes = newestWithin(state.message?.notes ?? [], BUDGET.notes, ({ line }) => tokensOf(line))
  const messageSize = state.message
    ? tokensOf(textOf({ ...state.message, notes: [] })) + sum(notes.map(({ line }) => tokensOf(line)))
    : 0
  const fixed = tokensOf(system) + sizeOf(examples) + sizeOf(openingOf(state, [])) + BUDGET.past
  const room = contextSize - fixed - Math.max(messageSize, BUDGET.next) - BUDGET.reply

  const all = turns.map(({ position, message, reply }) => ({ position, message: textOf(message), reply }))
  const kept = sizeOf(all) <= room ? all : newestWithin(all, room * KEPT_SHARE, (turn) => sizeOf([turn]))
  const lastDropped = all[all.length - kept.length - 1]
  const position = (lastDropped?.position ?? 0) + 2
  const lines = cards.filter(({ startIndex }) => startIndex < position).map((card) => pastLineOf(card, language))
  const compaction = lastDropped
    ? { position, past: newestWithin(lines, BUDGET.past, ({ line }) => tokensOf(line)) }
    : null

  const past = compaction?.past ?? state.past
  const opening = past.length > 0 || state.name ? openingOf(state, past) : []
  return {
    prompt: {
      system,
      exchanges: [...examples, ...opening, ...kept.map(({ message, reply }) => ({ message, reply }))],
      fixedExchanges: examples.length,
      message: state.message && textOf({ ...state.message, notes }),
    },
    notes,
    compaction,
  }
}

/** Every text that `buildContext` may ask the size of. */
export function textsOf(state: ContextState): string[] {
  const { language, cards, turns, message } = state
  const { system, exchanges } = INSTRUCTIONS[language]
  return [
    system,
    ...[...exchanges, ...openingOf(state, [])].flatMap((exchange) => [exchange.message, exchange.reply]),
    ...cards.map((card) => pastLineOf(card, language).line),
    ...turns.flatMap((turn) => [textOf(turn.message), turn.reply]),
    ...(message ? [textOf({ ...message, notes: [] }), ...message.notes.map(({ line }) => line)] : []),
  ]
}

/** Notes go before her words, so that typing on leaves them in the model's cache. */
function textOf({ content, metadata, notes }: Said): string {
  return [...notes.map(({ line }) => line), content.slice(0, PROMPTED_LENGTH).trim(), metadata.promptNote]
    .filter(Boolean)
    .join('\n')
}

function openingOf({ language, name }: ContextState, past: PastLine[]): Prompt['exchanges'] {
  const { opening } = INSTRUCTIONS[language]
  return [
    {
      message: opening.message(
        name,
        past.map(({ line }) => line),
      ),
      reply: opening.reply,
    },
  ]
}

/** The model answers only chat, so chat keeps its gist and the other categories only their titles. */
function pastLineOf({ beatId, category, title, gist, isUnfinished }: PastCard, language: Language): PastLine {
  const words = (category === 'regular' && gist) || title
  return { beatId, line: isUnfinished ? INSTRUCTIONS[language].notes.unfinished(words) : words }
}

function newestWithin<Item>(items: Item[], room: number, sizeOf: (item: Item) => number): Item[] {
  let used = 0
  return items.slice(items.findLastIndex((item) => (used += sizeOf(item)) > room) + 1)
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
