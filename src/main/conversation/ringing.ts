import { addMinutes, differenceInMinutes } from 'date-fns'
import type { CommandInput } from '../../shared/commands.ts'
import { dateTimeOf, momentOf } from '../../shared/local-time.ts'
import { ringMessages } from '../../shared/messages/rings.ts'
import { catchUp } from '../../shared/recurrence.ts'
import { ANSWERS, SNOOZE_MINUTES, type RingsView, type RingView } from '../../shared/rings-view.ts'
import type { Thing } from '../../shared/things.ts'
import type { ReminderTime } from '../storage/reminder-times.ts'
import { found, RefusedError, type Core } from './core.ts'
import type { SealedRings } from './household/sealed-rings.ts'

/** A timeout stands still while the computer sleeps, so the wall clock is read at least this often. */
export const TICK_MS = 30_000
const LATE_AFTER_MINUTES = 2
const ANSWERS_KEPT = 300
const ROWS_SHOWN = 8

const soonestFirst = (first: { at: string }, second: { at: string }) => first.at.localeCompare(second.at)

export interface RingingOptions {
  /** For rings that no command led to. */
  onRing: () => void
  isHeld: () => boolean
  /** Those of the profiles that are not open, which are shown among hers. */
  sealedRings: SealedRings
  /** Told whenever the times change, so that they can ring with this database closed. */
  keepTimes?: ((times: ReminderTime[]) => void) | undefined
}

/** Rings each reminder when it is due, and keeps her answer. */
export function createRinging(
  { store, settings, clock, report }: Core,
  { onRing, isHeld, sealedRings, keepTimes }: RingingOptions,
) {
  const { reminders, rings } = store.things
  let cancelTick: (() => void) | undefined
  let keptTimes = ''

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
      const stored = reminders.all()
      const due = stored.filter(({ at }) => momentOf(at) <= now).sort(soonestFirst)
      if (due.length > 0) store.transaction(() => due.forEach((reminder) => ring(reminder, now)))
      const waiting = due.length > 0 ? reminders.all() : stored
      const waits = waiting.map(({ at }) => momentOf(at) - now)
      if (waits.length > 0) tickAfter(Math.min(TICK_MS, ...waits))
      keepTimesIfChanged(waiting)
      return due.length > 0
    } catch (error) {
      report(error)
      tickAfter(TICK_MS)
      return false
    }
  }

  function keepTimesIfChanged(waiting: ReminderTime[]): void {
    const times = [
      ...waiting.map(({ at, repeat }) => ({ at, repeat })),
      ...store.currentThings.unansweredRings().map(({ dueAt }) => ({ at: dueAt, repeat: null })),
    ]
    const text = JSON.stringify(times)
    if (text === keptTimes) return
    try {
      keepTimes?.(times)
      keptTimes = text
    } catch (error) {
      report(error)
    }
  }

  function tickAfter(ms: number): void {
    cancelTick = clock.after(ms, () => check() && onRing())
  }

  function keepAnswer({ ringId, answer }: CommandInput<'ring.answer'>): void {
    if (ringId < 0) return sealedRings.dismiss(ringId)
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
    const unanswered = [...store.currentThings.unansweredRings().toReversed().map(viewOf), ...sealedRings.ringing()]
    const { sealed } = ringMessages[settings.read().language]
    const upcoming = [
      ...reminders.all().map(({ text, at }) => ({ text, at })),
      ...sealedRings.upcoming().map(({ name, at }) => ({ text: sealed.title(name), at })),
    ]
    return {
      unanswered: firstFew(unanswered.sort((first, second) => second.rangAt.localeCompare(first.rangAt))),
      upcoming: firstFew(upcoming.sort(soonestFirst)),
    }
  }

  // Her own are checked after every command.
  const handlers = { 'ring.answer': keepAnswer, 'rings.check': sealedRings.check }
  return { view, check, handlers, close: () => cancelTick?.() }
}

function viewOf({ id, text, kind, dueAt, rangAt }: Thing<'rings'>): RingView {
  const isLate = differenceInMinutes(momentOf(rangAt), momentOf(dueAt)) >= LATE_AFTER_MINUTES
  return { id, text, kind, dueAt, rangAt, isLate }
}

function firstFew<Row>(rows: Row[]) {
  return { first: rows.slice(0, ROWS_SHOWN), count: rows.length }
}
