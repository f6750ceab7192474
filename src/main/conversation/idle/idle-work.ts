import { THRESHOLDS } from '../../beats/thresholds.ts'
import type { Core } from '../core.ts'
import type { ReadingAhead } from './reading-ahead.ts'
import { refineSummaries } from './summarising.ts'

/** She may be between two keystrokes for this long, and a title would then only be started and dropped. */
const QUIET_MS = 2000

/** What Linden does while it has nothing to answer. All of it gives way at once, and it ends when there is none left. */
export function createIdleWork(core: Core, ahead: ReadingAhead, onChange: () => void) {
  const { store, models, clock, tracker } = core
  let current = new AbortController()

  function later(ms: number, signal: AbortSignal, work: () => Promise<void> | void): void {
    const run = async () => work()
    const cancel = clock.after(ms, () => void run().catch((error: unknown) => signal.aborted || core.report(error)))
    signal.addEventListener('abort', cancel)
  }

  async function embedMissing(signal: AbortSignal): Promise<void> {
    for (let message = store.vectors.nextMissing(); message; message = store.vectors.nextMissing()) {
      const vector = await models.embedder.embed(message.content)
      if (!vector || signal.aborted) return
      store.vectors.save(message.id, vector)
    }
  }

  function pause(): void {
    current.abort()
  }

  return {
    pause,
    /** Starts over from now, which also restarts the wait before a quiet beat gets its card. */
    restart(quietSince = clock.now()): void {
      pause()
      const { signal } = (current = new AbortController())
      const chat = models.chat()
      const refine = () => (chat ? refineSummaries(store, { chat, signal, report: core.report }, onChange) : undefined)

      later(0, signal, async () => {
        await Promise.all([embedMissing(signal), chat && ahead.warm(chat, signal)])
        if (!signal.aborted) later(QUIET_MS, signal, refine)
      })
      // A clock that has been set back puts her last message in the future.
      const quietMs = Math.max(0, clock.now() - quietSince)
      later(Math.max(0, THRESHOLDS.idleMsForCard - quietMs), signal, () => {
        tracker.rest(store.desk.read().conversationId)
        onChange()
        return refine()
      })
    },
  }
}
