import { dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import { catchUp } from '../../../shared/recurrence.ts'
import type { RingView } from '../../../shared/rings-view.ts'
import { reminderTimesIn, type ReminderTime } from '../../storage/reminder-times.ts'
import type { Core } from '../core.ts'
import { TICK_MS } from '../ringing.ts'

interface Owner {
  folder: string
  /** Empty where there is nobody else whose it could be. */
  name: string
}

export type SealedRings = ReturnType<typeof createSealedRings>

/**
 * Rings for profiles that are not open, from their times alone. Nothing is stored: the reminder itself rings, with its
 * words, when its profile is next opened.
 */
export function createSealedRings({ clock, report }: Pick<Core, 'clock' | 'report'>, onRing: () => void) {
  let watched: (Owner & { times: ReminderTime[]; ring: RingView | null })[] = []
  let cancelTick: (() => void) | undefined
  /** As each profile last had them, in case they could not be written. */
  const latest = new Map<string, ReminderTime[]>()
  let checkedAt = clock.now()
  // Below zero, so that none is taken for a stored ring.
  let lastId = 0

  function timesIn(folder: string): ReminderTime[] {
    try {
      return latest.get(folder) ?? reminderTimesIn(folder).read() ?? []
    } catch (error) {
      report(error)
      return []
    }
  }

  /** Says whether anything rang. One notice stands for all that is due for a person. */
  function check(): boolean {
    const now = clock.now()
    const idBefore = lastId
    // What a clock that was ahead has used up is still to ring.
    if (now < checkedAt - TICK_MS)
      watched = watched.map((owner) => ({ ...owner, times: timesIn(owner.folder), ring: null }))
    checkedAt = now
    for (const owner of watched) {
      const due = owner.times.filter(({ at }) => momentOf(at) <= now).map((time) => ({ time, ...catchUp(time, now) }))
      const dueAt = due
        .map((one) => one.dueAt)
        .sort()
        .pop()
      if (!dueAt) continue
      owner.ring = { id: --lastId, kind: 'sealed', text: owner.name, dueAt, rangAt: dateTimeOf(now), isLate: false }
      owner.times = [
        ...owner.times.filter(({ at }) => momentOf(at) > now),
        ...due.flatMap(({ time, next }) => (next ? [{ ...time, at: next }] : [])),
      ]
    }
    cancelTick?.()
    const waits = watched.flatMap(({ times }) => times.map(({ at }) => momentOf(at) - now))
    if (watched.length > 0) cancelTick = clock.after(Math.min(TICK_MS, ...waits), () => check() && onRing())
    return lastId !== idBefore
  }

  return {
    check,
    /** Those who are watched already keep what has rung and been answered. */
    watch(owners: Owner[]): void {
      watched = owners.map((owner) => ({
        ...(watched.find(({ folder }) => folder === owner.folder) ?? { times: timesIn(owner.folder), ring: null }),
        ...owner,
      }))
      check()
    },
    keep(folder: string, times: ReminderTime[]): void {
      latest.set(folder, times)
      reminderTimesIn(folder).write(times)
    },
    forget(folder: string): void {
      latest.delete(folder)
      watched = watched.filter((owner) => owner.folder !== folder)
    },
    ringing: () => watched.flatMap(({ ring }) => ring ?? []),
    upcoming: () => watched.flatMap(({ name, times }) => times.map(({ at }) => ({ name, at }))),
    dismiss(ringId: number): void {
      for (const owner of watched) if (owner.ring?.id === ringId) owner.ring = null
    },
    close: () => cancelTick?.(),
  }
}
