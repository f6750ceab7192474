import { differenceInMinutes } from 'date-fns'
import { dateInWords } from '../../../shared/dates.ts'
import { momentOf } from '../../../shared/local-time.ts'
import { calendarMessages } from '../../../shared/messages/tools/calendar.ts'
import { schedulingMessages } from '../../../shared/messages/tools/scheduling.ts'
import type { Thing } from '../../../shared/things.ts'
import { plain } from '../../language/text.ts'
import { prefaced } from '../prefaced.ts'
import { toRemove, withRevision, type Entry, type Removal } from '../scheduling/editing.ts'
import { theOne, whichOne } from '../scheduling/picking.ts'
import { timingAt, timingConflict, momentFor, type Timing } from '../scheduling/timing.ts'
import type { Question, Scene, Step } from '../tool.ts'
import { addEvent, changeEvent, fieldsOf, readEvents, removeEvents, type Details } from './actions.ts'
import type { Addition, Draft, Move } from './draft.ts'
import { candidatesIn, labelOf, upcoming, whenOf } from './entries.ts'

/** Entries have no end, so two that start closer together than this are taken to clash. */
const CLASH_MINUTES = 60

/** Null until it has a day. */
export function startOf(timing: Timing, now: number): string | null {
  return timing.date && (momentFor(timing, now) ?? timing.date)
}

export function entryOf({ entry, revision }: Move, old: Thing<'events'>, scene: Scene): Entry {
  const { name, timing } = entry ?? withRevision({ name: old.title, timing: timingAt(whenOf(old)) }, revision, scene)
  const weekdayMeant = timing.repeat && momentFor({ ...timing, time: timing.time ?? '23:59' }, momentOf(old.date))
  return { name, timing: { ...timing, date: weekdayMeant?.slice(0, 10) ?? timing.date, repeat: null } }
}

function clashOf(details: Details, others: Thing<'events'>[], scene: Scene): Question | null {
  const t = calendarMessages[scene.language]
  const event = fieldsOf(details)
  const isNear = (other: Thing<'events'>) =>
    other.time !== null &&
    Math.abs(differenceInMinutes(momentOf(whenOf(other)), momentOf(details.when))) < CLASH_MINUTES
  const clash = event.time === null ? undefined : others.find(isNear)
  if (!clash) return null
  return {
    about: 'clash',
    text: t.clash(labelOf(clash, scene), labelOf(event, scene)),
    choices: [t.keepBoth, t.anotherTime],
  }
}

function adding(addition: Addition, scene: Scene): Step {
  const { name, timing, isYearly, needsBooking } = addition
  const t = calendarMessages[scene.language]
  const { whichDay, whatTimeOn } = schedulingMessages[scene.language]
  // The date of a birthday may be the day of the birth.
  const conflict = isYearly && timing.otherDate === null ? null : timingConflict(timing, scene)
  if (conflict) return { ask: conflict }
  const when = startOf(timing, scene.now)
  if (when === null) return { ask: { about: 'day', text: whichDay } }
  if (name === null) return { ask: { about: 'name', text: t.whatIsIt } }
  if (timing.time === null && !addition.isWholeDay) {
    return { ask: { about: 'time', text: whatTimeOn(dateInWords(when, scene)), choices: [t.noTime] } }
  }
  const events = upcoming(scene)
  const same = events.find((event) => whenOf(event) === when && plain(event.title) === plain(name))
  if (same) return { say: t.alreadyThere(labelOf(same, scene)) }
  const details = { title: name, when, isYearly, needsBooking }
  const clash = addition.clashAccepted === when ? null : clashOf(details, events, scene)
  return clash ? { ask: clash } : { call: addEvent.with(details) }
}

function askWhich({ selection }: Move | Removal, scene: Scene): Step {
  const ask = whichOne(selection, candidatesIn(scene), scene.language)
  return ask ? { ask } : { say: calendarMessages[scene.language].empty }
}

function moving(move: Move, scene: Scene): Step {
  const old = theOne(move.selection, upcoming(scene))
  if (!old) return askWhich(move, scene)
  const { name, timing } = entryOf(move, old, scene)
  const conflict = timingConflict(timing, scene)
  if (conflict) return { ask: conflict }
  const when = startOf(timing, scene.now) ?? whenOf(old)
  const details = {
    title: name ?? old.title,
    when,
    isYearly: old.isYearly,
    needsBooking: old.needsBooking && !move.isBooked,
  }
  const label = labelOf(old, scene)
  const lacksHour = timing.time === null && old.time !== null
  if (lacksHour || labelOf(fieldsOf(details), scene) === label) {
    return { ask: { about: 'changeTo', text: schedulingMessages[scene.language].changeTo(label) } }
  }
  const others = upcoming(scene).filter(({ id }) => id !== old.id)
  const clash = move.clashAccepted === when ? null : clashOf(details, others, scene)
  return clash ? { ask: clash } : { call: changeEvent.with({ ...details, old }) }
}

function removing(removal: Removal, scene: Scene): Step {
  const removed = toRemove(removal, upcoming(scene))
  return removed.length > 0 ? { call: removeEvents.with({ removed }) } : askWhich(removal, scene)
}

export function nextStep(draft: Draft, scene: Scene): Step {
  switch (draft.verb) {
    case 'add':
      return prefaced(adding(draft, scene), draft.preface)
    case 'change':
      return moving(draft, scene)
    case 'remove':
      return removing(draft, scene)
    case 'read':
      return { call: readEvents.with({ span: draft.span, ids: draft.ids }) }
  }
}
