import { addMinutes, differenceInMinutes } from 'date-fns'
import type { CommandInput } from '../../shared/commands.ts'
import { dateTimeOf, momentOf } from '../../shared/local-time.ts'
import { nextOccurrence } from '../../shared/recurrence.ts'
import { ANSWERS, SNOOZE_MINUTES, type RingsView, type RingView } from '../../shared/rings-view.ts'
import type { Thing } from '../../shared/things.ts'
import { found, RefusedError, type Core } from './core.ts'

/** A timeout stands still while the computer sleeps, so the wall clock is read at least this often. */
const TICK_MS = 30_000
const LATE_AFTER_MINUTES = 2
const ANSWERS_KEPT = 300
const ROWS_SHOWN = 8

/** Rings each reminder when it is due, and keeps her answer. `onRing` is for rings that no command led to. */
export function createRinging(
  { store, clock, report }: Core,
  { onRing, isHeld }: { onRing: () => void; isHeld: () => boolean },
) {
  const { reminders, rings } = store.things
  let cancelTick: (() => void) | undefined

  const soonestFirst = () => reminders.all().sort((first, second) => first.at.localeCompare(second.at))

  function ring(reminder: Thing<'reminders'>, now: number): void {
    const { id, text, kind } = reminder
    const { dueAt, next } = catchUp(reminder, now)
    rings.put({ text, kind, dueAt, rangAt: dateTimeOf(now), answer: null, answeredAt: null })
    if (next) reminders.put({ ...reminder, at: next }, id)
    else reminders.remove(id)
  }

  /** Says whether anything rang. It never throws: a ring that cannot be stored is tried again at the next tick. */
  function check(): boolean {
    cancelTick?.()
    const now = clock.now()
    if (isHeld()) {
      tickAfter(TICK_MS)
      return false
    }
    try {
      const due = soonestFirst().filter(({ at }) => momentOf(at) <= now)
      if (due.length > 0) store.transaction(() => due.forEach((reminder) => ring(reminder, now)))
      const waits = reminders.all().map(({ at }) => momentOf(at) - now)
      if (waits.length > 0) tickAfter(Math.min(TICK_MS, ...waits))
      return due.length > 0
    } catch (error) {
      report(error)
      tickAfter(TICK_MS)
      return false
    }
  }

  function tickAfter(ms: number): void {
    cancelTick = clock.after(ms, () => check() && onRing())
  }

  function keepAnswer({ ringId, answer }: CommandInput<'ring.answer'>): void {
    const rung = found(rings.get(ringId))
    if (!ANSWERS[rung.kind].includes(answer)) throw new RefusedError('invalid')
    if (rung.answer) return
    store.transaction(() => {
      rings.put({ ...rung, answer, answeredAt: dateTimeOf(clock.now()) }, ringId)
      if (answer === 'snoozed' || answer === 'notYet') {
        const at = dateTimeOf(addMinutes(clock.now(), SNOOZE_MINUTES))
        reminders.put({ text: rung.text, kind: rung.kind, at, repeat: null })
      }
      const answered = rings.all().filter((other) => other.answer)
      for (const { id } of answered.slice(0, -ANSWERS_KEPT)) rings.remove(id)
    })
  }

  function view(): RingsView {
    const unanswered = store.currentThings.unansweredRings()
    return {
      unanswered: firstFew(unanswered.toReversed().map(viewOf)),
      upcoming: firstFew(soonestFirst().map(({ text, at }) => ({ text, at }))),
    }
  }

  return { view, check, handlers: { 'ring.answer': keepAnswer, 'rings.check': check }, close: () => cancelTick?.() }
}

/** Of several missed times only the latest rings: it is today's tablets that she should be asked about. */
function catchUp({ at, repeat }: Thing<'reminders'>, now: number): { dueAt: string; next: string | null } {
  if (!repeat) return { dueAt: at, next: null }
  let dueAt = at
  for (;;) {
    const next = nextOccurrence(at, repeat, momentOf(dueAt))
    if (momentOf(next) > now) return { dueAt, next }
    dueAt = next
  }
}

function viewOf({ id, text, kind, dueAt, rangAt }: Thing<'rings'>): RingView {
  const isLate = differenceInMinutes(momentOf(rangAt), momentOf(dueAt)) >= LATE_AFTER_MINUTES
  return { id, text, kind, dueAt, rangAt, isLate }
}

function firstFew<Row>(rows: Row[]) {
  return { first: rows.slice(0, ROWS_SHOWN), count: rows.length }
}
