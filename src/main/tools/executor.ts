import { taskMessages } from '../../shared/messages/tools/tasks.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { Store } from '../storage/store.ts'
import type { ToolCall } from '../storage/tool-calls.ts'
import type { Action, Receipt, Setting } from './action.ts'
import type { Registry } from './registry.ts'
import { commit, isAsLeft, revert, sandbox } from './sandbox.ts'

const LIMITS = { timeoutMs: 30_000, retries: 2, firstRetryMs: 1000 }

interface Dependencies {
  store: Store
  registry: Registry
  setting: (language: Language) => Setting
  clock: { now: () => number; after: (ms: number, work: () => void) => () => void }
}

/** A call that did not succeed has no receipt. */
export interface Outcome {
  text: string
  receipt: Receipt | null
}

const writes = ({ access }: Action) => Object.values(access).includes('write')

export type Executor = ReturnType<typeof createExecutor>

/** Runs stored calls. A call's writes and its success are one transaction, so running it again never does it twice. */
export function createExecutor({ store, registry: { actionOf }, setting, clock }: Dependencies) {
  const settingOf = ({ language }: ToolCall) => setting(language)

  /** Rejects when the time is up or she stops it, whether or not the action takes any notice. */
  async function attempt(call: ToolCall, action: Action, stop: AbortSignal): Promise<Receipt> {
    const timer = new AbortController()
    const cancelTimer = clock.after(LIMITS.timeoutMs, () =>
      timer.abort(new DOMException('The time ran out.', 'TimeoutError')),
    )
    const signal = AbortSignal.any([stop, timer.signal])
    const { capabilities, writes: listed } = sandbox(store.things, action.access)
    try {
      const run = { ...settingOf(call), idempotencyKey: call.idempotencyKey, signal }
      const result = await Promise.race([
        action.run(action.input.parse(call.input), capabilities, run),
        rejectionOf(signal),
      ])
      signal.throwIfAborted()
      return store.transaction(() => {
        const changes = commit(store.things, listed)
        const receipt = action.receipt(result, settingOf(call))
        store.toolCalls.end(call.id, { status: 'success', text: receipt.text, result, changes, now: clock.now() })
        return receipt
      })
    } finally {
      cancelTimer()
    }
  }

  async function withRetries(call: ToolCall, action: Action, stop: AbortSignal): Promise<Receipt> {
    const retries = writes(action) ? 0 : LIMITS.retries
    for (let retry = 0; ; retry++) {
      try {
        return await attempt(call, action, stop)
      } catch (error) {
        if (retry >= retries || stop.aborted) throw error
        const pause = Promise.withResolvers<undefined>()
        const cancel = clock.after(LIMITS.firstRetryMs * 2 ** retry, () => pause.resolve(undefined))
        await Promise.race([pause.promise, rejectionOf(stop)]).finally(cancel)
      }
    }
  }

  async function run(call: ToolCall, stop: AbortSignal): Promise<Outcome> {
    const action = actionOf(call.action)
    store.toolCalls.start(call.id, clock.now())
    try {
      const receipt = await withRetries(call, action, stop)
      return { text: receipt.text, receipt }
    } catch (cause) {
      const { name: code, message } = cause instanceof Error ? cause : new Error(String(cause))
      const t = taskMessages[call.language]
      const text = stop.aborted ? t.notRun : code === 'TimeoutError' ? t.timedOut : t.failed
      store.toolCalls.end(call.id, { status: 'failed', text, error: { code, message }, now: clock.now() })
      return { text, receipt: null }
    }
  }

  return {
    /** In order. After a refusal, or a failed write, the rest are not run, since they may depend on it. */
    async runChain(callIds: number[], stop: AbortSignal): Promise<Map<number, Outcome>> {
      const outcomes = new Map<number, Outcome>()
      let isBroken = false
      for (const call of callIds.flatMap((id) => store.toolCalls.get(id) ?? [])) {
        const action = actionOf(call.action)
        if (call.status === 'success' || call.status === 'undone') {
          outcomes.set(call.id, { text: call.text ?? '', receipt: action.receipt(call.result, settingOf(call)) })
        } else if (isBroken || !call.isPermitted || stop.aborted) {
          isBroken = true
          const text = taskMessages[call.language].notRun
          store.toolCalls.end(call.id, { status: 'cancelled', text, now: clock.now() })
          outcomes.set(call.id, { text, receipt: null })
        } else {
          const outcome = await run(call, stop)
          isBroken = outcome.receipt === null && writes(action)
          outcomes.set(call.id, outcome)
        }
      }
      return outcomes
    },

    /** False, with nothing changed, if what the call wrote has been changed again since. */
    undo({ id, status, changes, beatId, language }: ToolCall): boolean {
      if (status !== 'success') return true
      if (!isAsLeft(store.things, changes)) return false
      store.transaction(() => {
        revert(store.things, changes)
        store.toolCalls.markUndone(id)
        store.cards.retitleTask(beatId, taskMessages[language].undoneTitle)
      })
      return true
    },
  }
}

function rejectionOf(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true }),
  )
}
