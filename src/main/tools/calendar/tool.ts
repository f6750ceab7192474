import { calendarCuesOf } from '../../language/scheduling.ts'
import { READ_LENGTH } from '../../language/text.ts'
import { without } from '../../language/verbatim.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import { amendRemoval, changeAfter, corrected, reselected, type Reply } from '../scheduling/editing.ts'
import { spanOf, theOne } from '../scheduling/picking.ts'
import { NO_REVISION } from '../scheduling/revision.ts'
import { namedIn } from '../scheduling/subject.ts'
import type { Scene, Tool } from '../tool.ts'
import { addEvent, changeEvent, readEvents, removeEvents } from './actions.ts'
import type { Addition, Draft, Move, Search } from './draft.ts'
import { candidatesIn, upcoming } from './entries.ts'
import { readRequest } from './reading.ts'
import { entryOf, nextStep, startOf } from './steps.ts'

function amendAddition(addition: Addition, reply: Reply, scene: Scene): Addition | null {
  const cues = calendarCuesOf[scene.language]
  const { text, about, isAside } = reply
  if (about === 'name') {
    const name = isAside ? null : namedIn(text, scene.language)
    return name === null ? null : { ...addition, name }
  }
  const untimed = { ...addition, timing: { ...addition.timing, time: null, otherTime: null } }
  if (about !== 'day' && cues.noTime.test(text)) return { ...untimed, isWholeDay: true }
  const changed = corrected(addition, reply, scene)
  if (changed || about !== 'clash') return changed
  if (cues.anotherTime.test(text)) return { ...untimed, isWholeDay: false }
  return cues.keepBoth.test(text) ? { ...addition, clashAccepted: startOf(addition.timing, scene.now) } : null
}

function amendMove(move: Move, reply: Reply, scene: Scene): Move | null {
  const cues = calendarCuesOf[scene.language]
  const old = theOne(move.selection, upcoming(scene))
  if (!old) {
    const selection = reselected(move.selection, reply.text, candidatesIn(scene), scene)
    return selection && { ...move, selection }
  }
  const current = entryOf(move, old, scene)
  const entry = corrected(current, reply, scene)
  if (entry || reply.about !== 'clash') return entry && { ...move, entry }
  if (cues.anotherTime.test(reply.text)) return { ...move, entry: null, revision: NO_REVISION }
  return cues.keepBoth.test(reply.text) ? { ...move, clashAccepted: startOf(current.timing, scene.now) } : null
}

/** "And on Friday?" */
function furtherSearch(text: string, scene: Scene): Search | null {
  const when = readWhen(text, scene)
  const span = spanOf(when)
  const isOnlyADay = !/\p{L}/u.test(without(calendarCuesOf[scene.language].whatAbout, when.rest))
  return span && isOnlyADay ? { verb: 'read', span, ids: null } : null
}

function justSaved(done: Draft, scene: Scene): number | undefined {
  if (done.verb === 'change') return theOne(done.selection, upcoming(scene))?.id
  return done.verb === 'add' ? scene.things.events.all().findLast(({ title }) => title === done.name)?.id : undefined
}

export const calendar: Tool<Draft> = {
  actions: [addEvent, changeEvent, removeEvents, readEvents],
  begin: ({ text, verb }, scene) => readRequest(text.slice(0, READ_LENGTH), verb, scene),
  next: nextStep,

  amend(draft, reply, scene) {
    if (reply.text.length > READ_LENGTH) return null
    switch (draft.verb) {
      case 'add':
        return amendAddition({ ...draft, preface: null }, reply, scene)
      case 'change':
        return amendMove(draft, reply, scene)
      case 'remove':
        return amendRemoval(draft, reply, candidatesIn(scene), scene)
      case 'read':
        return null
    }
  },

  follow(done, text, scene) {
    if (done.verb === 'read') return furtherSearch(text, scene)
    const change = changeAfter(justSaved(done, scene), text, scene)
    return change && { ...change, isBooked: false, clashAccepted: null }
  },
}
