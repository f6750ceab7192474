import type { Intent } from '../../../shared/intents.ts'
import { cardIdOf } from '../../storage/beats.ts'
import type { Message, PlacedMessage } from '../../storage/messages.ts'
import { asCategory, type Reading } from '../../understanding/reading.ts'
import type { Core } from '../core.ts'
import { asNewMessage, type Understood } from './new-message.ts'
import { byCode, byTask, type Body } from '../replies/reply-body.ts'
import { taskInputOf, type TaskInput } from './task-input.ts'

export interface Exchange {
  message: PlacedMessage
  /** In the state `writing` if the model is to write it, or its calls are yet to be run. */
  reply: PlacedMessage
}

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
  // For a request from an earlier conversation, the card is the one on which it has been taken up in this.
  const [request, asking] = [requestId, message.metadata.answers?.askedIn].map((id) => store.messages.get(id ?? 0))
  const origin = [request, asking?.category === 'function' ? asking : undefined].find(
    (one) => one?.conversationId === message.conversationId,
  )
  const beat = store.beats.get(origin?.beatId ?? 0)
  const cardId = beat && cardIdOf(beat)
  const [open] = store.beats.latest(message.conversationId, 1)
  const isInPlace = open?.category === 'function' && cardId === cardIdOf(open)
  const intent: Intent = tool === 'letters' ? 'task.notes' : `task.${tool}`
  message.metadata = { ...message.metadata, intent, aboutCardId: cardId, continuesCard: cardId !== undefined }
  tracker.add(
    message,
    asCategory({ ...reading, safety: null, intents: { ...reading.intents, function: intent } }, 'function'),
    isInPlace ? 'continues' : 'starts',
  )
  return byTask(take())
}
