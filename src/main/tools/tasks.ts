import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { catalogues } from '../../shared/messages/catalogues.ts'
import { taskMessages } from '../../shared/messages/tools/tasks.ts'
import type { Language, ToolName } from '../../shared/vocabulary.ts'
import type { ReplyPart } from '../storage/messages.ts'
import type { PendingTask } from '../storage/pending-tasks.ts'
import type { Store } from '../storage/store.ts'
import type { Call, Setting } from './action.ts'
import type { Registry } from './registry.ts'
import type { HandOver, Scene } from './tool.ts'

interface Dependencies {
  store: Store
  registry: Registry
  setting: (language: Language) => Setting
}

type Task = Omit<PendingTask, 'id'> & { id: number | null }

export type Tasks = ReturnType<typeof createTasks>

/**
 * A task's life: needs a detail, awaits her yes, then done or cancelled. Each move stores the task and any call, runs
 * nothing, and returns what the reply should say. Make the move in the transaction that stores that reply.
 */
export function createTasks({ store, registry, setting }: Dependencies) {
  const sceneFor = (language: Language): Scene => ({ ...setting(language), things: store.things })

  function storeCall({ tool, language, messageId }: Task, call: Call): number {
    const action = registry.actionOf(call.action)
    const { category, access } = action
    const described = {
      displayName: catalogues[language].replies.tools[tool],
      category,
      access,
      needsPermission: 'propose' in action,
    }
    return store.toolCalls.add({
      ...call,
      ...described,
      messageId,
      language,
      idempotencyKey: randomUUID(),
      startedAt: setting(language).now,
    })
  }

  function withdraw({ question }: Task): void {
    if (question?.callId) store.toolCalls.decide(question.callId, false)
  }

  function close(task: Task, status: 'done' | 'cancelled'): number {
    return store.pendingTasks.save({ ...task, status, question: null, askedIn: null })
  }

  function advance(task: Task, isOffer = false): ReplyPart[] {
    withdraw(task)
    const scene = sceneFor(task.language)
    const step = registry.tools[task.tool].next(task.draft, scene)
    if ('say' in step) return [{ taskId: close(task, 'done'), text: step.say }]
    if ('handOver' in step)
      return [
        { taskId: close(task, 'done'), text: step.preface },
        ...step.handOver.flatMap((next) => handOver(task, next)),
      ]
    if ('ask' in step) {
      const question = { details: [], choices: [], ...step.ask, isOffer }
      return [{ taskId: store.pendingTasks.save({ ...task, status: 'needs-detail', question }) }]
    }

    const callId = storeCall(task, step.call)
    const proposal = registry.actionOf(step.call.action).propose?.(step.call.input, scene)
    if (!proposal) return [{ taskId: close(task, 'done'), text: step.preface, callId }]
    const question = {
      text: proposal.question,
      details: proposal.details,
      choices: [proposal.yes, proposal.no],
      about: null,
      callId,
      isOffer,
    }
    // The truth about what Linden cannot do is said once, not again after each correction.
    const text = task.status === 'awaiting-confirmation' ? undefined : step.preface
    return [
      {
        taskId: store.pendingTasks.save({ ...task, status: 'awaiting-confirmation', question }),
        text,
        proposedId: callId,
      },
    ]
  }

  function start(
    task: { tool: ToolName; draft: unknown; language: Language; messageId: number },
    isOffer = false,
  ): ReplyPart[] {
    return advance({ ...task, id: null, status: 'needs-detail', question: null, askedIn: null }, isOffer)
  }

  /** Her yes holds only for what she was shown. If time or her things have moved on, she is asked afresh. */
  function confirm(task: PendingTask): ReplyPart[] {
    const call = store.toolCalls.get(task.question?.callId ?? 0)
    const step = registry.tools[task.tool].next(task.draft, sceneFor(task.language))
    const stillHolds =
      call &&
      'call' in step &&
      isDeepStrictEqual(JSON.parse(JSON.stringify(step.call)), { action: call.action, input: call.input })
    if (!stillHolds) return advance(task)
    store.toolCalls.decide(call.id, true)
    return [{ taskId: close(task, 'done'), callId: call.id }]
  }

  function handOver({ language, messageId }: Task, { tool, draft, agreedTo }: HandOver): ReplyPart[] {
    const parts = start({ tool, draft, language, messageId })
    const task = store.pendingTasks.get(parts[0]?.taskId ?? 0)
    const isAgreed = task?.status === 'awaiting-confirmation' && isDeepStrictEqual(task.question?.details, agreedTo)
    return isAgreed ? confirm(task) : parts
  }

  return {
    sceneFor,
    start,
    amend: (task: PendingTask, draft: unknown) => advance({ ...task, draft }),
    confirm,

    cancel(task: PendingTask): ReplyPart[] {
      withdraw(task)
      return [{ taskId: close(task, 'cancelled'), text: taskMessages[task.language].cancelled }]
    },
  }
}
