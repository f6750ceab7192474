import { dateInWords } from '../../../shared/dates.ts'
import { dateTimeOf } from '../../../shared/local-time.ts'
import { reminderMessages } from '../../../shared/messages/tools/reminders.ts'
import { schedulingMessages } from '../../../shared/messages/tools/scheduling.ts'
import type { Thing } from '../../../shared/things.ts'
import { toRemove, withRevision, type Change, type Entry, type Removal } from '../scheduling/editing.ts'
import { selected, theOne, whichOne } from '../scheduling/picking.ts'
import { momentFor, timingAt, timingConflict } from '../scheduling/timing.ts'
import type { Scene, Step } from '../tool.ts'
import {
  addReminder,
  changeReminder,
  listReminders,
  recallAnswers,
  removeReminders,
  silence,
  snooze,
  startTimer,
} from './actions.ts'
import { candidatesIn, soonestFirst } from './candidates.ts'
import type { Addition, Draft } from './draft.ts'
import { labelOf } from './wording.ts'

export function entryOf({ entry, revision }: Change, old: Thing<'reminders'>, scene: Scene): Entry {
  return entry ?? withRevision({ name: old.text, timing: { ...timingAt(old.at), repeat: old.repeat } }, revision, scene)
}

function adding({ name, kind, timing, hasOtherTimes }: Addition, scene: Scene): Step {
  const t = reminderMessages[scene.language]
  const conflict = timingConflict(timing, scene)
  if (conflict) return { ask: conflict }
  const when = momentFor(timing, scene.now)
  if (when === null) {
    const { whatTime, whatTimeOn } = schedulingMessages[scene.language]
    const text = timing.repeat ? whatTime : timing.date ? whatTimeOn(dateInWords(timing.date, scene)) : t.when
    return { ask: { about: 'time', text } }
  }
  if (name === null) return { ask: { about: 'name', text: t.aboutWhat } }
  const call = addReminder.with({ text: name, kind, when, repeat: timing.repeat })
  return hasOtherTimes ? { call, preface: t.oneTimeEach } : { call }
}

function askWhich({ selection }: Change | Removal, scene: Scene): Step {
  const ask = whichOne(selection, candidatesIn(scene), scene.language)
  return ask ? { ask } : { say: reminderMessages[scene.language].none }
}

function changing(change: Change, scene: Scene): Step {
  const old = theOne(change.selection, soonestFirst(scene))
  if (!old) return askWhich(change, scene)
  const { name, timing } = entryOf(change, old, scene)
  const conflict = timingConflict(timing, scene)
  if (conflict) return { ask: conflict }
  const changed = { text: name ?? old.text, kind: old.kind, repeat: timing.repeat }
  const when = momentFor(timing, scene.now) ?? old.at
  const label = labelOf(old, scene)
  if (labelOf({ ...changed, at: when }, scene) !== label)
    return { call: changeReminder.with({ ...changed, when, old }) }
  return { ask: { about: 'changeTo', text: schedulingMessages[scene.language].changeTo(label) } }
}

function removing(removal: Removal, scene: Scene): Step {
  const removed = toRemove(removal, soonestFirst(scene))
  return removed.length > 0 ? { call: removeReminders.with({ removed }) } : askWhich(removal, scene)
}

function listing({ selection, span, isTimer }: Extract<Draft, { verb: 'list' }>, scene: Scene): Step {
  const named = selected(selection, candidatesIn(scene))
  const ids = named
    .filter(({ id, fallsWithin }) =>
      isTimer ? scene.things.reminders.get(id)?.kind === 'timer' : !span || fallsWithin(span),
    )
    .map(({ id }) => id)
  if (ids.length === 0 && selection.isFound && !isTimer)
    return { call: listReminders.with({ ids: selection.ids, ifNone: 'none' }) }
  return { call: listReminders.with({ ids, ifNone: isTimer ? 'noTimer' : span ? 'noneThen' : 'none' }) }
}

export function nextStep(draft: Draft, scene: Scene): Step {
  switch (draft.verb) {
    case 'add':
      return adding(draft, scene)
    case 'change':
      return changing(draft, scene)
    case 'remove':
      return removing(draft, scene)
    case 'list':
      return listing(draft, scene)
    case 'time': {
      const { name, seconds } = draft
      const t = reminderMessages[scene.language]
      if (!seconds) return { ask: { about: 'length', text: t.howLong, choices: t.lengths } }
      return { call: startTimer.with({ text: name, seconds, when: dateTimeOf(scene.now + seconds * 1000) }) }
    }
    case 'snooze':
      return { call: snooze.with({ ringId: draft.ringId, when: draft.when }) }
    case 'silence':
      return { call: silence.with({ ringId: draft.ringId }) }
    case 'recall':
      return { call: recallAnswers.with({ date: draft.date, isMedicine: draft.isMedicine, ringIds: draft.ringIds }) }
  }
}
