import type { Receipt } from '../action.ts'

/** A reminder for another tool to put to her. `when` is "2027-03-10T14:30". */
export function reminderOffer(text: string, when: string): Receipt['offer'] {
  return { tool: 'reminders', draft: { verb: 'add', text, when } }
}
