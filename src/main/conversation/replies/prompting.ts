import { isDeepStrictEqual } from 'node:util'
import type { Language } from '../../../shared/vocabulary.ts'
import type { ChatModel, Prompt, Sampling } from '../../inference/chat/chat-model.ts'
import { BUDGET, buildContext, textsOf, type ContextState, type Said } from '../../memory/context.ts'
import { INSTRUCTIONS } from '../../memory/instructions.ts'
import type { Core } from '../core.ts'

/** More than any context holds. They bound the reading where few messages were for the model. */
const MOST = { messages: 300, cards: 40 }

interface Place {
  conversationId: number
  position: number
  /** One that has an id has been sent. Any other is her draft, for which nothing is stored. */
  message: (Said & { id?: number }) | null
}

export function samplingFor(language: Language, now: number): Sampling {
  const { bannedOpenings } = INSTRUCTIONS[language]
  return { maxTokens: BUDGET.reply, temperature: 0.2, repeatPenalty: 1.03, seed: now % 2 ** 31, bannedOpenings }
}

/** The prompt for `message`, after the messages before `position`. */
export async function promptAt(core: Core, chat: ChatModel, place: Place): Promise<Prompt> {
  const { promptMemory } = core.store
  const { conversationId, message } = place
  const state = stateAt(core, place)
  const texts = textsOf(state)
  const sizes = await chat.measure(texts)
  const tokens = new Map(texts.map((text, index) => [text, sizes[index]]))
  const { prompt, notes, compaction } = buildContext(state, chat.contextSize, (text) => tokens.get(text) ?? Infinity)

  // Something may have been deleted while the texts were being measured.
  if (compaction && (!message || message.id) && isDeepStrictEqual(state, stateAt(core, place)))
    promptMemory.compact(conversationId, compaction.position, compaction.past)
  if (message?.id && notes.length < message.notes.length) promptMemory.saveNotes(message.id, notes)
  return prompt
}

function stateAt({ store, settings }: Core, { conversationId, position, message }: Place): ContextState {
  const { promptMemory } = store
  const first = Math.max(promptMemory.start(conversationId), position - MOST.messages)
  const history = store.messages.between(conversationId, first, position - 1)
  // Only the model's own replies are shown to it: it would imitate the written ones.
  const turns = history.flatMap((hers, index) => {
    const reply = history[index + 1]
    const isTurn =
      hers.role === 'user' && reply?.metadata.author === 'model' && reply.state === 'done' && !reply.isForgotten
    return isTurn
      ? { position: hers.position, message: { ...hers, notes: promptMemory.notesOf(hers.id) }, reply: reply.content }
      : []
  })
  return {
    language: settings.read().language,
    name: store.preferences.read().name ?? null,
    past: promptMemory.past(conversationId),
    cards: promptMemory.cardsBefore(conversationId, position, MOST.cards),
    turns,
    message,
  }
}
