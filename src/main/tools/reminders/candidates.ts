import { momentOf } from '../../../shared/local-time.ts'
import { reminderMessages } from '../../../shared/messages/tools/reminders.ts'
import { nextOccurrence } from '../../../shared/recurrence.ts'
import type { Thing } from '../../../shared/things.ts'
import { reminderCuesOf } from '../../language/scheduling.ts'
import type { Setting } from '../action.ts'
import { select, type Candidate, type Selection } from '../scheduling/picking.ts'
import type { Scene } from '../tool.ts'
import { labelOf } from './wording.ts'

export function soonestFirst({ things }: Scene): Thing<'reminders'>[] {
  return things.reminders.all().toSorted((first, second) => first.at.localeCompare(second.at))
}

function candidateOf(reminder: Thing<'reminders'>, setting: Setting): Candidate {
  const { id, text, at, repeat } = reminder
  return {
    id,
    name: text,
    label: labelOf(reminder, setting),
    time: at.slice(11, 16),
    fallsWithin({ from, to }) {
      const date = (repeat ? nextOccurrence(at, repeat, momentOf(from) - 1) : at).slice(0, 10)
      return date >= from && date <= to
    },
  }
}

export function candidatesIn(scene: Scene): Candidate[] {
  return soonestFirst(scene).map((reminder) => candidateOf(reminder, scene))
}

/** "The timer", "my pills" and "the alarm" name a sort of reminder, whatever its own words are. */
function ofTheSortNamed(text: string, scene: Scene): Thing<'reminders'>[] {
  const cues = reminderCuesOf[scene.language]
  const t = reminderMessages[scene.language]
  const all = soonestFirst(scene)
  if (cues.timer.test(text)) return all.filter(({ kind }) => kind === 'timer')
  if (cues.medicine.test(text)) return all.filter(({ kind }) => kind === 'checkIn')
  const isAlarm = cues.wake.test(text) || cues.alarm.test(text)
  return isAlarm ? all.filter((reminder) => [t.wake, t.alarm].includes(reminder.text)) : []
}

export function selectReminders(said: string, scene: Scene): Selection {
  const text = said.replace(reminderCuesOf[scene.language].afterDay, '')
  const ofSort = ofTheSortNamed(text, scene).map((reminder) => candidateOf(reminder, scene))
  const amongAll = select(text, candidatesIn(scene), scene)
  const amongSort = select(text, ofSort, scene)
  const isBetter = ofSort.length > 0 && (amongSort.isFound || !amongAll.isFound)
  return isBetter ? { ...amongSort, isFound: true } : amongAll
}
