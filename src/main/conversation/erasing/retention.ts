import type { Core } from '../core.ts'

/** Conversations erased before her commands are let in again. */
const BATCH = 5

interface Parts {
  /** Without it, conversations are kept until she deletes them. */
  keepsDays: number | undefined
  isClockDoubted: () => boolean
  erase: (conversationIds: number[]) => void
}

/** Erases conversations whose last message is more than `keepsDays` whole days old. */
export function createRetention({ store, clock, report }: Core, { keepsDays, isClockDoubted, erase }: Parts) {
  let sweptBefore: number | undefined
  let cancelBatch: (() => void) | undefined

  function sweep(): void {
    cancelBatch?.()
    if (keepsDays === undefined || isClockDoubted()) return
    const today = new Date(clock.now())
    const limit = new Date(today.getFullYear(), today.getMonth(), today.getDate() - keepsDays).getTime()
    if (limit === sweptBefore) return
    try {
      const ids = store.conversations.endedBefore(limit, BATCH)
      if (ids.length > 0) erase(ids)
      if (ids.length < BATCH) sweptBefore = limit
      else cancelBatch = clock.after(0, sweep)
    } catch (error) {
      report(error)
    }
  }

  return {
    /** Does nothing once the day's work is done, so it can be called each hour. */
    sweep,
    close: () => cancelBatch?.(),
  }
}
