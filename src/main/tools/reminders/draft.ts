import type { Fields } from '../../../shared/things.ts'
import type { Change, Entry, Removal } from '../scheduling/editing.ts'
import type { Selection, Span } from '../scheduling/picking.ts'

export type ReminderKind = Fields<'reminders'>['kind']

export interface Addition extends Entry {
  verb: 'add'
  kind: ReminderKind
  /** She named several times a day, and one reminder holds one. */
  hasOtherTimes: boolean
}

export type Draft =
  | Addition
  | Change
  | Removal
  | { verb: 'time'; name: string; seconds: number | null }
  | { verb: 'snooze'; ringId: number; when: string }
  | { verb: 'silence'; ringId: number }
  | { verb: 'list'; selection: Selection; span: Span | null; isTimer: boolean }
  | { verb: 'recall'; date: string; isMedicine: boolean; ringIds: number[] }
