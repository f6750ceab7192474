import type { Language } from '../../../shared/vocabulary.ts'
import { MEMORY_CUES } from '../../language/memory.ts'
import { askingOf, type Asking } from '../../memory/asking.ts'
import { INSTRUCTIONS } from '../../memory/instructions.ts'
import { recalledNotes } from '../../memory/prompt-notes.ts'
import type { Recall } from '../../memory/recall.ts'
import { readQuery, type Query } from '../../memory/search/query.ts'
import type { Message, PlacedMessage } from '../../storage/messages.ts'
import type { PromptNote } from '../../storage/prompt-memory.ts'
import type { Reading } from '../../understanding/reading.ts'
import type { Core } from '../core.ts'

export interface Remembered {
  asking: Asking
  /** Null if looking back failed. */
  recall: Recall | null
}

export const NOTHING_REMEMBERED: Remembered = {
  asking: null,
  recall: { quotes: [], things: [], strength: 'none', savedKinds: [] },
}
/** A longer message is a letter or a story, and has a word in common with everything. */
const LONGEST = 600

type Occasion = Pick<PlacedMessage, 'conversationId' | 'position' | 'language' | 'metadata'>

export function queryOf({ store, clock }: Core, text: string, language: Language): Query {
  return readQuery(text, { language, now: clock.now(), isSpeaker: store.conversations.isSpeaker })
}

export function mayNeedMemory({ content, language }: Message, { category, isCertain }: Reading): boolean {
  return askingOf(content, language) !== null || (category === 'regular' && !isCertain)
}

/** Looks back for what bears on a message, or on her draft, which has no id. Never fails. */
export async function remember(
  core: Core,
  { id = Infinity, content, language }: { id?: number; content: string; language: Language },
  vector: Float32Array | null,
): Promise<Remembered> {
  const { store, models, finder, clock } = core
  if (content.length > LONGEST) return NOTHING_REMEMBERED
  const asking = askingOf(content, language)
  try {
    const whole = queryOf(core, content, language)
    const query = {
      ...whole,
      words: whole.words.filter((word) => !MEMORY_CUES[language].framing.test(word)),
      // In "when is my visit in May", May is not when she spoke of it.
      period: asking === 'whatWasSaid' || asking === 'whatLindenSaid' ? whole.period : null,
    }
    const { conversationId } = store.desk.read()
    const request = { asking, inPrompt: { conversationId, from: store.promptMemory.start(conversationId) } }
    const meaning = query.text === content ? vector : await models.embedder.embed(query.text)
    return { asking, recall: await finder.recall({ query, vector: meaning, now: clock.now(), before: id }, request) }
  } catch (error) {
    core.report(error)
    return { asking, recall: null }
  }
}

/** All that the model is told beside a message. */
export function notesFor(core: Core, occasion: Occasion, { recall }: Remembered): PromptNote[] {
  const recalled = recall ? recalledNotes(recall, { language: occasion.language, now: core.clock.now() }) : []
  return [...cardNotes(core, occasion), ...taskNotes(core, occasion), ...recalled]
}

/** The card that she was reading when she wrote. */
function cardNotes({ store }: Core, { language, metadata }: Occasion): PromptNote[] {
  const card = store.cards.get(metadata.aboutCardId ?? 0)
  if (card?.category !== 'regular') return []
  return store.keyPoints
    .ofBeat(card.id)
    .filter(({ messageId }) => !store.messages.get(messageId)?.isForgotten)
    .slice(0, 3)
    .map(({ messageId, text }) => ({
      kind: 'card',
      messageId,
      thingId: null,
      text,
      line: INSTRUCTIONS[language].notes.earlierSubject(card.title, text),
    }))
}

/** The model never sees a task's turns, so it is told once how the last one stands. */
function taskNotes({ store }: Core, { conversationId, position, language }: Occasion): PromptNote[] {
  const [previous] = store.messages.between(conversationId, position - 1, position - 1)
  const title = previous?.metadata.parts && previous.metadata.title
  if (!title) return []
  return [
    {
      kind: 'task',
      messageId: previous.id,
      thingId: null,
      text: title,
      line: INSTRUCTIONS[language].notes.task(title),
    },
  ]
}
