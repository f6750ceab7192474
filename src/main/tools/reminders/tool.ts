import { reminderCuesOf } from '../../language/scheduling.ts'
import { READ_LENGTH } from '../../language/text.ts'
import { amendRemoval, changeAfter, corrected, reselected, type Change, type Reply } from '../scheduling/editing.ts'
import { theOne } from '../scheduling/picking.ts'
import { namedIn } from '../scheduling/subject.ts'
import type { Scene, Tool } from '../tool.ts'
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
import type { Draft } from './draft.ts'
import { kindOf, readRequest, secondsIn } from './reading.ts'
import { entryOf, nextStep } from './steps.ts'

function amendChange(change: Change, reply: Reply, scene: Scene): Change | null {
  const old = theOne(change.selection, soonestFirst(scene))
  if (!old) {
    const selection = reselected(change.selection, reply.text, candidatesIn(scene), scene)
    return selection && { ...change, selection }
  }
  const entry = corrected(entryOf(change, old, scene), reply, scene)
  return entry && { ...change, entry }
}

function justSaved(done: Draft, scene: Scene): number | undefined {
  if (done.verb === 'change') return theOne(done.selection, soonestFirst(scene))?.id
  if (done.verb !== 'add' && done.verb !== 'time') return undefined
  return scene.things.reminders.all().findLast(({ text }) => text === done.name)?.id
}

export const reminders: Tool<Draft> = {
  actions: [addReminder, startTimer, changeReminder, removeReminders, snooze, silence, listReminders, recallAnswers],
  begin: ({ text, verb }, scene) => readRequest(text.slice(0, READ_LENGTH), verb, scene),
  next: nextStep,

  amend(draft, reply, scene) {
    const { text, about, isAside } = reply
    if (text.length > READ_LENGTH) return null
    switch (draft.verb) {
      case 'add': {
        if (about !== 'name') return corrected(draft, reply, scene)
        const name = isAside ? null : namedIn(text, scene.language)
        return name === null ? null : { ...draft, name, kind: kindOf(name, scene.language) }
      }
      case 'time': {
        const seconds =
          secondsIn(text, scene) ?? secondsIn(`${text} ${reminderCuesOf[scene.language].usualUnit}`, scene)
        return seconds === null ? null : { ...draft, seconds }
      }
      case 'change':
        return amendChange(draft, reply, scene)
      case 'remove':
        return amendRemoval(draft, reply, candidatesIn(scene), scene)
      default:
        return null
    }
  },

  follow: (done, text, scene) => changeAfter(justSaved(done, scene), text, scene),
}
