import { catalogues } from '../../shared/messages/catalogues.ts'
import type { MessageState } from '../../shared/vocabulary.ts'
import { INSTRUCTIONS } from '../memory/instructions.ts'
import type { Message, PlacedMessage } from '../storage/messages.ts'
import type { Reading } from '../understanding/reading.ts'
import type { Core } from './core.ts'
import { isInDoubt, settledDoubt } from './doubt.ts'
import { letterNotes } from './letter-notes.ts'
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
    const message = store.messages.place(queued.id, store.desk.read().conversationId)
    const { conversationId, position, language } = message
    if (vector) store.vectors.save(message.id, vector)
    const request = (reading.safety ? null : clarifiedRequest(core, message)) ?? { text: message.content, reading }
    const beat = tracker.add(message, request.reading, request.reading !== reading)

    // The beat settles the category, which is how "yes" or "at seven" takes after its question.
    const intent = request.reading.intents[beat.category]
    message.metadata = { ...message.metadata, intent }
    message.metadata.promptNote = request.reading === reading ? promptNote(core, message) : request.text
    store.messages.rewrite(message)

    const isFollowUp = beat.startIndex < position && request.reading === reading
    const written =
      beat.startIndex === position && isInDoubt(reading)
        ? { text: catalogues[language].replies.doubt, offers: ['asTask' as const, 'asTalk' as const] }
        : writtenReply({
            text: request.text,
            language,
            intent,
            isFollowUp,
            isAlarmUnsure: reading.isAlarmUnsure,
            settings: settings.read(),
            now: clock.now(),
          })
    const body = written ? byCode(written, 'done') : byModel(core, message)
    const reply = store.messages.add({
      conversationId,
      role: 'assistant',
      language,
      timestamp: clock.now(),
      ...body,
    }) as PlacedMessage
    tracker.add(reply)
    return { message, reply }
  })
}

/** If `answer` says what her message before was meant as, that message, taken that way. */
function clarifiedRequest(
  { store, tracker, read }: Core,
  answer: PlacedMessage,
): { text: string; reading: Reading } | null {
  const [request, question] = store.messages.between(answer.conversationId, answer.position - 2, answer.position - 1)
  const category = question?.metadata.offers?.includes('asTask') ? settledDoubt(answer) : null
  const beat = category && store.beats.get(request?.beatId ?? 0)
  if (!request || !beat) return null
  tracker.correct(beat, category)
  return { text: request.content, reading: read(request.content, store.vectors.of(request.id)) }
}

type Body = Pick<Message, 'state' | 'content' | 'metadata'>

function byCode({ text, ...details }: WrittenReply, state: MessageState): Body {
  return { state, content: text, metadata: { author: 'code', ...details } }
}

/** An empty reply for the model to fill, or what code can say instead. */
export function byModel({ models }: Core, { content, language, metadata }: Message): Body {
  const t = catalogues[language].replies
  const chat = models.chat()
  const notes = metadata.intent === 'chat.letter' ? letterNotes(content, language) : []
  if (chat?.languages.includes(language)) return { state: 'writing', content: '', metadata: { author: 'model', notes } }
  if (notes.length > 0) return byCode({ text: t.letter.read, notes }, 'done')
  if (chat) return byCode({ text: t.needsLargerModel }, 'done')
  return byCode({ text: t.noChat }, models.status().phase === 'off' ? 'done' : 'failed')
}

function promptNote({ store }: Core, { language, metadata }: Message): string | undefined {
  if (metadata.intent === 'chat.letter') return INSTRUCTIONS[language].explainLetter
  const card = store.cards.get(metadata.aboutCardId ?? 0)
  if (card?.category !== 'regular') return undefined
  const points = store.keyPoints.ofBeat(card.id).slice(0, 3)
  return INSTRUCTIONS[language].earlierSubject(
    card.title,
    points.map(({ text }) => text),
  )
}
