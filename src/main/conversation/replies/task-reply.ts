import { catalogues } from '../../../shared/messages/catalogues.ts'
import { taskMessages } from '../../../shared/messages/tools/tasks.ts'
import { questionInFull } from '../../../shared/spoken-form.ts'
import { cardIdOf } from '../../storage/beats.ts'
import type { Message, ReplyPart } from '../../storage/messages.ts'
import type { PendingTask } from '../../storage/pending-tasks.ts'
import type { Store } from '../../storage/store.ts'
import type { Outcome } from '../../tools/executor.ts'
import type { Core } from '../core.ts'
import { leftoverDetail } from './leftover-detail.ts'

/**
 * Runs the calls of a reply that was stored with its `parts`, and then stores its words. It can be run again after a
 * crash or a failure: a call that succeeded is not repeated, and one that did not keeps its key.
 */
export async function runTaskReply(core: Core, reply: Message, stop: AbortSignal): Promise<Message> {
  const { store, executor } = core
  const outcomes = await executor.runChain(reply.metadata.parts?.flatMap(({ callId }) => callId ?? []) ?? [], stop)
  const fillIn = await leftoverDetail(core, reply, stop)
  // Its conversation may have been deleted meanwhile.
  if (!store.messages.get(reply.id)) return reply
  return store.transaction(() => {
    const finished = composed(
      core,
      fillIn ? { ...reply, metadata: { ...reply.metadata, parts: fillIn() } } : reply,
      outcomes,
    )
    store.messages.rewrite(finished)
    updateCards(store, finished)
    return finished
  })
}

/** A request's card follows its task, also from a later conversation. */
function updateCards(store: Store, { id, conversationId, metadata }: Message): void {
  const task = store.pendingTasks.get(metadata.parts?.[0]?.taskId ?? 0)
  for (const message of [id, task?.messageId ?? id].flatMap((one) => store.messages.get(one) ?? [])) {
    const beat = store.beats.get(message.beatId ?? 0)
    if (!beat) continue
    if (metadata.title) store.cards.retitleTask(beat.id, metadata.title)
    if (message.conversationId !== conversationId && metadata.taskStatus !== 'incomplete')
      store.cards.dismiss(cardIdOf(beat))
  }
}

function composed({ store, tasks }: Core, reply: Message, outcomes: Map<number, Outcome>): Message {
  const { language } = reply
  const t = taskMessages[language]
  const planned = reply.metadata.parts ?? []
  const receipts = [...outcomes.values()].flatMap(({ receipt }) => receipt ?? [])
  const hasFailed = receipts.length < outcomes.size
  const own = planned.flatMap(({ taskId }) => store.pendingTasks.get(taskId ?? 0) ?? [])
  for (const task of own.filter(({ status }) => status === 'done'))
    store.pendingTasks.save({ ...task, askedIn: reply.id })

  // With a request of hers still to settle, Linden keeps its own ideas to itself.
  const offer = hasFailed || own.some(isOpen) ? undefined : receipts.findLast((receipt) => receipt.offer)?.offer
  const offered = offer && own[0] ? tasks.start({ ...offer, language, messageId: own[0].messageId }, true) : []
  const parts: ReplyPart[] = [...planned, ...offered]
  const open = store.pendingTasks.open()
  const mine = parts.map(({ taskId }) => open.find(({ id }) => id === taskId)).find(Boolean)
  const asking = mine ?? open[0]
  // An earlier question comes back when a task that was asking has been settled, and otherwise just stays in view.
  const asks = asking && !hasFailed && (mine !== undefined || asking.askedIn === null)
  if (asks) store.pendingTasks.ask(asking.id, reply.id)
  if (asks && !mine) noteRepeated(store, reply, asking)

  const lines = parts.flatMap(({ text, callId }) => [text, outcomes.get(callId ?? 0)?.text])
  if (asks && asking.question) lines.push(mine ? undefined : t.stillWaiting, questionInFull(asking.question))
  return {
    ...reply,
    state: hasFailed ? 'failed' : 'done',
    content: lines.filter(Boolean).join('\n'),
    metadata: { ...reply.metadata, ...standing(store, own, parts, receipts.at(-1)?.title, reply) },
  }
}

/** The reply puts another request's question again, so it is among those to look at if that request is deleted. */
function noteRepeated(store: Store, reply: Message, { messageId, question }: PendingTask): void {
  const hers = store.messages.before(reply)
  if (!hers || !question) return
  const { text } = question
  store.promptMemory.saveNotes(hers.id, [{ kind: 'task', messageId, thingId: null, text, line: text }])
}

const isOpen = ({ question }: PendingTask) => question !== null

/** How the beat stands after this reply, for its status and its card. */
function standing(
  store: Store,
  own: PendingTask[],
  parts: ReplyPart[],
  receiptTitle: string | undefined,
  { language }: Message,
): Message['metadata'] {
  const t = taskMessages[language]
  const label = own[0] && catalogues[language].replies.tools[own[0].tool]
  const title = receiptTitle ?? parts.find((part) => part.title)?.title
  // What has been done stands, whatever becomes of an offer or a second request beside it.
  if (!title && own.some(({ messageId }) => store.toolCalls.hasSucceeded(messageId))) return { taskStatus: 'complete' }
  if (own.some(isOpen)) return { taskStatus: 'incomplete', title: title ?? (label && t.notFinished(label)) }
  if (own.some(({ status }) => status === 'cancelled'))
    return { taskStatus: 'tentative', title: label && t.left(label) }
  return { taskStatus: 'complete', title: title ?? label }
}
