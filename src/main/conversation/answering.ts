import type { Intent } from '../../shared/intents.ts'
import { catalogues } from '../../shared/messages/catalogues.ts'
import type { MessageState } from '../../shared/vocabulary.ts'
import { wordsOf } from '../language/text.ts'
import { INSTRUCTIONS } from '../memory/instructions.ts'
import type { Message, PlacedMessage, ReplyPart } from '../storage/messages.ts'
import { withHolder } from '../tools/holders.ts'
import { asCategory, type Reading } from '../understanding/reading.ts'
import { requestsIn, toolOf } from '../understanding/requests.ts'
import type { Core } from './core.ts'
import { isInDoubt, settledDoubt } from './doubt.ts'
import { letterNotes } from './letter-notes.ts'
import { taskInputOf, type TaskInput } from './task-input.ts'
import { isAcknowledgement, writtenReply, type WrittenReply } from './written-replies.ts'

export interface Understood {
  reading: Reading
  vector: Float32Array | null
}

export interface Exchange {
  message: PlacedMessage
  /** In the state `writing` if the model is to write it, or its calls are yet to be run. */
  reply: PlacedMessage
}

const PLAINLY_A_REQUEST = 0.9
/** Anything shorter, with no figure or sender in it, only speaks of a letter. */
const SHORTEST_LETTER = 60

type Body = Pick<Message, 'state' | 'content' | 'metadata'>

/** Takes a queued message into the conversation and its beat, and stores its reply or the start of one. */
export function openExchange(core: Core, queued: Message, understood: Understood): Exchange {
  const { store, tasks } = core
  return store.transaction(() => {
    const message = store.messages.place(queued.id, store.desk.read().conversationId)
    if (understood.vector) store.vectors.save(message.id, understood.vector)

    const input = understood.reading.safety ? null : taskInputOf(core, message, understood.reading)
    for (const task of store.pendingTasks.open())
      if (task.question?.isOffer && task.id !== input?.taskId) tasks.cancel(task)
    const body = input ? asTaskInput(core, message, understood.reading, input) : asNewMessage(core, message, understood)
    store.messages.rewrite(message)

    const reply = addReply(core, message, body)
    if (message.metadata.intent === 'chat.letter' && (reply.metadata.notes?.length || message.metadata.isLetter))
      offerToKeep(core, message, reply)
    return { message, reply }
  })
}

export function failedExchange(core: Core, queued: Message, { reading }: Understood): Exchange {
  const { store, tracker } = core
  return store.transaction(() => {
    const message = store.messages.place(queued.id, store.desk.read().conversationId)
    tracker.add(message, reading, 'continues')
    return { message, reply: addReply(core, message, byCode({ text: '' }, 'failed')) }
  })
}

function addReply({ store, tracker, clock }: Core, { conversationId, language }: Message, body: Body): PlacedMessage {
  const reply = store.messages.add({
    conversationId,
    role: 'assistant',
    language,
    timestamp: clock.now(),
    ...body,
  }) as PlacedMessage
  tracker.add(reply)
  return reply
}

/** A letter runs nothing by itself. She is only asked what to do with it. */
function offerToKeep({ store, tasks, registry }: Core, { id, content, language }: Message, reply: Message): void {
  const draft = registry.tools.letters.begin({ text: content, verb: 'add' }, tasks.sceneFor(language))
  for (const { taskId } of tasks.start({ tool: 'letters', draft, language, messageId: id }))
    if (taskId) store.pendingTasks.ask(taskId, reply.id)
}

/** An answer goes on its request's card, however much has been said between. */
function asTaskInput(
  { store, tracker }: Core,
  message: PlacedMessage,
  reading: Reading,
  { tool, requestId, take }: TaskInput,
): Body {
  const cardOf = (beat?: { id: number; resumesId: number | null }) => beat?.resumesId ?? beat?.id
  // For a request from an earlier conversation, the card is the one on which it has been taken up in this.
  const [request, asking] = [requestId, message.metadata.answers?.askedIn].map((id) => store.messages.get(id ?? 0))
  const origin = [request, asking?.category === 'function' ? asking : undefined].find(
    (one) => one?.conversationId === message.conversationId,
  )
  const cardId = cardOf(store.beats.get(origin?.beatId ?? 0))
  const [open] = store.beats.latest(message.conversationId, 1)
  const isInPlace = open?.category === 'function' && cardId === cardOf(open)
  const intent: Intent = tool === 'letters' ? 'task.notes' : `task.${tool}`
  message.metadata = { ...message.metadata, intent, aboutCardId: cardId, continuesCard: cardId !== undefined }
  tracker.add(
    message,
    asCategory({ ...reading, safety: null, intents: { ...reading.intents, function: intent } }, 'function'),
    isInPlace ? 'continues' : 'starts',
  )
  return byTask(take())
}

function asNewMessage(core: Core, message: PlacedMessage, own: Understood): Body {
  const { tracker, tasks, registry, settings } = core
  const { language, position } = message
  const clarified = own.reading.safety ? null : clarifiedRequest(core, message)
  const { text, reading, vector } = clarified ?? { text: message.content, ...own }
  const beat = tracker.add(message, reading, clarified ? 'continues' : placing(core, message, reading))

  // The beat settles the category, which is how "thank you" takes after what it thanks for.
  const intent = reading.intents[beat.category]
  message.metadata = { ...message.metadata, intent }
  message.metadata.promptNote = clarified?.text ?? promptNote(core, message)
  const isFirst = beat.startIndex === position
  if (isFirst && isInDoubt(reading))
    return byCode({ text: catalogues[language].replies.doubt, offers: ['asTask', 'asTalk'] }, 'done')

  const written = writtenReply({
    text,
    language,
    intent,
    isFollowUp: !isFirst && !clarified,
    isAlarmUnsure: reading.isAlarmUnsure,
    settings: settings.read(),
  })
  const tool = toolOf(intent)
  if (written) return byCode(written, 'done')
  if (!tool) return byModel(core, message)

  const scene = tasks.sceneFor(language)
  return byTask(
    requestsIn(text, tool, vector, scene)
      .map((request) => withHolder(request, scene))
      .flatMap((request) =>
        tasks.start({
          tool: request.tool,
          draft: registry.tools[request.tool].begin(request, scene),
          language,
          messageId: message.id,
        }),
      ),
  )
}

/**
 * What answers a task has been taken already. So a tool is run only for what reads as a request by itself, and a
 * plain request is never left to the model because it seemed to carry on a chat.
 */
function placing(
  { store }: Core,
  { conversationId, content, language }: PlacedMessage,
  reading: Reading,
): 'starts' | undefined {
  const [open] = store.beats.latest(conversationId, 1)
  if (open?.category === 'function') return isAcknowledgement(content, language) ? undefined : 'starts'
  return reading.odds.function > PLAINLY_A_REQUEST && wordsOf(content.slice(0, 200)).length > 3 ? 'starts' : undefined
}

/** If `answer` says what her message before was meant as, that message, taken that way. */
function clarifiedRequest(
  { store, tracker, read }: Core,
  answer: PlacedMessage,
): (Understood & { text: string }) | null {
  const [request, question] = store.messages.between(answer.conversationId, answer.position - 2, answer.position - 1)
  const category = question?.metadata.offers?.includes('asTask') ? settledDoubt(answer) : null
  const beat = category && store.beats.get(request?.beatId ?? 0)
  if (!request || !beat) return null
  tracker.correct(beat, category)
  const vector = store.vectors.of(request.id)
  return { text: request.content, reading: read(request.content, vector), vector }
}

function byCode({ text, ...details }: WrittenReply, state: MessageState): Body {
  return { state, content: text, metadata: { author: 'code', ...details } }
}

function byTask(parts: ReplyPart[]): Body {
  return { state: 'writing', content: '', metadata: { author: 'code', parts } }
}

/** An empty reply for the model to fill, or what code can say instead. */
export function byModel({ models }: Core, { content, language, metadata }: Message): Body {
  const t = catalogues[language].replies
  const chat = models.chat()
  const isLetter = metadata.intent === 'chat.letter'
  const notes = isLetter ? letterNotes(content, language) : []
  if (isLetter && notes.length === 0 && content.length < SHORTEST_LETTER)
    return byCode({ text: t.letter.paste, offers: ['openLetter'] }, 'done')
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
