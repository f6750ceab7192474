import { taskMessages } from '../../../shared/messages/tools/tasks.ts'
import type { ToolName } from '../../../shared/vocabulary.ts'
import { isQuestion, stemsOf } from '../../language/cues.ts'
import { TASK_CUES } from '../../language/task-cues.ts'
import { plain, READ_LENGTH, sentencesOf, wordsOf } from '../../language/text.ts'
import type { PlacedMessage, ReplyPart } from '../../storage/messages.ts'
import type { InputKind, PendingTask } from '../../storage/pending-tasks.ts'
import { standingOf, verdictAt, verdictOf, type Distance } from '../../tools/arbitration.ts'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import type { Reading } from '../../understanding/reading.ts'
import { asksForSomething } from '../../understanding/requests.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { Core } from '../core.ts'

/** A message that belongs to a task under way. `take` makes the move, once the message is in its beat. */
export interface TaskInput {
  tool: ToolName
  /** The request that it goes back to. */
  requestId: number
  /** The open task that it answers. */
  taskId?: number
  take: () => ReplyPart[]
}

/** What a message means for the open question, or for the task just done. Null if it is a new message. */
export function taskInputOf(core: Core, message: PlacedMessage, reading: Reading): TaskInput | null {
  const { store } = core
  const isPasted = reading.isCertain && reading.intents.regular === 'chat.letter'
  if (isPasted && !message.metadata.answers?.isPressed) return null
  const [previous] = store.messages.between(message.conversationId, message.position - 1, message.position - 1)
  const { answers } = message.metadata
  const task = store.pendingTasks
    .open()
    .find(({ id, askedIn }) => id === answers?.taskId && askedIn === answers.askedIn)
  const stale = answers?.isPressed && !task ? store.pendingTasks.get(answers.taskId) : undefined
  if (stale)
    return { tool: stale.tool, requestId: stale.messageId, take: () => [{ text: taskMessages[stale.language].stale }] }

  const done = previous && store.pendingTasks.doneIn(previous.id)
  const answer = () => (task ? answerTo(core, task, message, reading, previous) : null)
  const followUp = () => (done ? followUpOf(core, done, message, reading, previous) : null)
  return verdictOf(message.content) === 'undo' ? (followUp() ?? answer()) : (answer() ?? followUp())
}

function distanceOf(task: PendingTask, previous?: PlacedMessage): Distance {
  if (!previous) return 'aside'
  if (previous.id === task.askedIn) return previous.metadata.parts?.some(({ callId }) => callId) ? 'aside' : 'none'
  const last = sentencesOf(previous.content).at(-1) ?? ''
  return last.includes('?') && !TASK_CUES[previous.language].openQuestion.test(plain(last)) ? 'rivalQuestion' : 'aside'
}

function answerTo(
  core: Core,
  task: PendingTask,
  message: PlacedMessage,
  reading: Reading,
  previous?: PlacedMessage,
): TaskInput | null {
  const { store, tasks, registry, tracker } = core
  const { content: text, metadata } = message
  const as = (kind: InputKind, move: () => ReplyPart[]): TaskInput => ({
    tool: task.tool,
    requestId: task.messageId,
    taskId: task.id,
    take() {
      store.pendingTasks.logInput(message.id, task.id, kind)
      return move()
    },
  })
  const isPressed = metadata.answers?.isPressed ?? false
  const isDirect = isPressed || previous?.id === task.askedIn
  const distance = isPressed ? 'none' : distanceOf(task, previous)
  const { about = null, choices = [] } = task.question ?? {}
  const choice = choices.findIndex((label) => plain(label) === plain(text.slice(0, READ_LENGTH)))
  const verdict = about === null && choice >= 0 ? (['yes', 'no'] as const)[choice] : verdictAt(distance, text)

  if (verdict === 'cancel' || (about === null && verdict === 'no')) return as('cancellation', () => tasks.cancel(task))
  if (about === null && verdict === 'yes') return as('confirmation', () => tasks.confirm(task))
  if (about === null && verdict === 'alter')
    return as('correction', () => [{ taskId: task.id, text: taskMessages[task.language].whatToChange }])
  if (text.length > READ_LENGTH) return null

  const scene = tasks.sceneFor(task.language)
  const standing =
    choice >= 0 || isPressed
      ? 'answer'
      : standingOf({
          isDirect,
          newSubjectOdds: tracker.newSubjectOdds(message, reading),
          isQuestion: isQuestion(text, message.language),
          isRequest: asksForSomething(text, message),
          ownWords: stemsOf(readWhen(text, scene).rest, message.language).filter((stem) => !/\d/.test(stem)).length,
          words: wordsOf(text).length,
        })
  const isBareAside = verdict === null && choice < 0 && verdictOf(text) !== null
  const draft =
    standing === 'unrelated' || isBareAside
      ? null
      : registry.tools[task.tool].amend(
          task.draft,
          { text, about, isAside: standing === 'aside' || Boolean(verdict) },
          scene,
        )
  if (draft !== null) return as(about === null ? 'correction' : 'answer', () => tasks.amend(task, draft))
  if (isDirect && verdict === 'no') return as('cancellation', () => tasks.cancel(task))
  // It was meant as an answer, but could not be read as one, so the question is put again.
  const isAttempt =
    distance === 'none' &&
    standing === 'answer' &&
    reading.intents[reading.category] !== 'chat.thanks' &&
    wordsOf(text).length <= 4
  return isAttempt ? as('answer', () => [{ taskId: task.id, text: taskMessages[task.language].notUnderstood }]) : null
}

function followUpOf(
  core: Core,
  done: PendingTask,
  message: PlacedMessage,
  reading: Reading,
  receipt: PlacedMessage,
): TaskInput | null {
  const { store, tasks, registry, executor, tracker } = core
  const { tool, language, messageId: requestId } = done
  const call = store.toolCalls.get(receipt.metadata.parts?.findLast(({ callId }) => callId)?.callId ?? 0)

  if (call?.status === 'success' && call.changes.length > 0 && verdictOf(message.content) === 'undo') {
    const t = taskMessages[language]
    const take = () => [
      executor.undo(call)
        ? { text: t.undone(call.text ?? ''), title: t.undoneTitle }
        : { text: catalogues[language].refusals.changedSince },
    ]
    return { tool, requestId, take }
  }

  if (
    verdictOf(message.content) ||
    message.content.length > READ_LENGTH ||
    tracker.newSubjectOdds(message, reading) > 0.5
  )
    return null
  const draft = registry.tools[tool].follow?.(done.draft, message.content, tasks.sceneFor(language)) ?? null
  return draft === null
    ? null
    : { tool, requestId, take: () => tasks.start({ tool, draft, language, messageId: message.id }) }
}
