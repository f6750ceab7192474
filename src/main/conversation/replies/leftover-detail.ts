import { wordsOf } from '../../language/text.ts'
import type { Message, ReplyPart } from '../../storage/messages.ts'
import { extracted } from '../../understanding/extraction.ts'
import type { Core } from '../core.ts'

/** Names that she will see in a proposal before anything is stored. */
const FINDABLE = ['reminders.name', 'calendar.name', 'bills.payee']
/** In a shorter request the parsers have missed nothing. */
const FEWEST_WORDS = 10
/** After this it is quicker to ask her. */
const PATIENCE_MS = 4000

/** Where a rambling request has left a name unfound, lets a loaded model look for it before she is asked. Returns the move to make. */
export async function leftoverDetail(
  core: Core,
  reply: Message,
  stop: AbortSignal,
): Promise<(() => ReplyPart[]) | null> {
  const { store, models, clock, registry, tasks } = core
  const [part, ...others] = reply.metadata.parts ?? []
  const task = others.length === 0 ? store.pendingTasks.get(part?.taskId ?? 0) : undefined
  const request = store.messages.get(task?.messageId ?? 0)
  const chat = models.status().phase === 'ready' ? models.chat() : null
  if (!task?.question || !request || !chat?.languages.includes(task.language)) return null
  const { about, text: question } = task.question
  const isFirstAsking =
    request.conversationId === reply.conversationId && request.position === (reply.position ?? 0) - 1
  if (
    !isFirstAsking ||
    !FINDABLE.includes(`${task.tool}.${about ?? ''}`) ||
    wordsOf(request.content).length < FEWEST_WORDS
  )
    return null

  const patience = new AbortController()
  const cancel = clock.after(PATIENCE_MS, () => patience.abort())
  const text = await extracted(chat, request.content, question, task.language, AbortSignal.any([stop, patience.signal]))
    // She can always be asked instead.
    .catch(() => null)
    .finally(cancel)
  const draft =
    text && registry.tools[task.tool].amend(task.draft, { text, about, isAside: false }, tasks.sceneFor(task.language))
  // She may have dropped the task meanwhile.
  return draft && store.pendingTasks.get(task.id)?.question ? () => tasks.amend(task, draft) : null
}
