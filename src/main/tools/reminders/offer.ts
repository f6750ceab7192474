import type { Receipt } from '../action.ts'
import { timingAt } from '../scheduling/timing.ts'
import type { Addition } from './draft.ts'

/** A reminder for another tool to put to her. `when` is "2027-03-10T14:30". */
export function reminderOffer(text: string, when: string): Receipt['offer'] {
  const draft: Addition = { verb: 'add', kind: 'reminder', name: text, timing: timingAt(when), hasOtherTimes: false }
  return { tool: 'reminders', draft }
}
