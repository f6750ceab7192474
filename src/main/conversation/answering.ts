import { catalogues } from '../../shared/messages/catalogues.ts'
import type { MessageState } from '../../shared/vocabulary.ts'
import { INSTRUCTIONS } from '../memory/instructions.ts'
import type { Message, PlacedMessage } from '../storage/messages.ts'
import type { Reading } from '../understanding/reading.ts'
import type { Core } from './core.ts'
import { writtenReply, type WrittenReply } from './written-replies.ts'

export interface Understood {
  reading: Reading
  vector: Float32Array | null
}

export interface Exchange {
  message: PlacedMessage
  /** In the state `writing` if the model is to write it. */
  reply: PlacedMessage
}

/** Takes a queued message into the conversation and its beat, and stores its reply or the empty start of one. */
export function openExchange(core: Core, queued: Message, { reading, vector }: Understood): Exchange {
  const { store, tracker, settings, clock } = core
  return store.transaction(() => {
    const placed = store.messages.place(queued.id, store.desk.read().conversationId)
    if (vector) store.vectors.save(placed.id, vector)
    const beat = tracker.add(placed, reading)

    // The beat settles the category, which is how "yes" or "at seven" takes after its question.
    const intent = reading.intents[beat.category]
    const message = { ...placed, metadata: { ...placed.metadata, intent } }
    message.metadata.promptNote = promptNote(core, message)
    store.messages.rewrite(message)

    const { content: text, language, conversationId } = message
    const isFollowUp = beat.startIndex < message.position
    const written = writtenReply({ text, language, intent, isFollowUp, settings: settings.read(), now: clock.now() })
    const body = written ? byCode(written, 'done') : byModel(core, message)
    const reply = store.messages.add({
      conversationId,
      role: 'assistant',
      language,
      timestamp: clock.now(),
      ...body,
    }) as PlacedMessage
    tracker.add(reply, null)
    if (reply.state !== 'writing') tracker.settle(conversationId)
    return { message, reply }
  })
}

type Body = Pick<Message, 'state' | 'content' | 'metadata'>

function byCode({ text, ...details }: WrittenReply, state: MessageState): Body {
  return { state, content: text, metadata: { author: 'code', ...details } }
}

/** An empty reply for the model to fill, or the reason that it cannot. */
export function byModel({ models }: Core, { language }: Message): Body {
  const { noChat, needsLargerModel } = catalogues[language].replies
  const chat = models.chat()
  if (!chat) return byCode({ text: noChat }, models.status().phase === 'off' ? 'done' : 'failed')
  if (!chat.languages.includes(language)) return byCode({ text: needsLargerModel }, 'done')
  return { state: 'writing', content: '', metadata: { author: 'model' } }
}

function promptNote({ store }: Core, { language, metadata }: Message): string | undefined {
  if (metadata.intent === 'chat.letter') return INSTRUCTIONS[language].explainLetter
  const card = store.cards.get(metadata.aboutCardId ?? 0)
  if (card?.category !== 'regular') return undefined
  return INSTRUCTIONS[language].earlierSubject(
    card.title,
    store.keyPoints
      .ofBeat(card.id)
      .slice(0, 3)
      .map(({ text }) => text),
  )
}
