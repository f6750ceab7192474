import type { Change, Entry, Removal } from '../scheduling/editing.ts'
import type { Span } from '../scheduling/picking.ts'

export interface Addition extends Entry {
  verb: 'add'
  isYearly: boolean
  isWholeDay: boolean
  needsBooking: boolean
  /** Said with the first step only: what Linden cannot do. */
  preface: string | null
  /** The day and time at which she wants it in spite of a clash. */
  clashAccepted: string | null
}

export interface Move extends Change {
  isBooked: boolean
  clashAccepted: string | null
}

export interface Search {
  verb: 'read'
  span: Span | null
  /** Null for every entry. */
  ids: number[] | null
}

export type Draft = Addition | Move | Removal | Search
