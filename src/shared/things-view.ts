import { z } from 'zod'
import type { Thing } from './things.ts'

/** The kinds that have a page under "My things". */
export const PAGE_KINDS = ['reminders', 'events', 'items', 'bills', 'contacts', 'notes', 'drafts'] as const
export type PageKind = (typeof PAGE_KINDS)[number]

export interface AgendaEntry {
  kind: 'reminders' | 'events'
  id: number
  text: string
  date: string
  /** Null for a whole day. */
  time: string | null
  addedBy?: string
}

export interface ThingsView {
  /** The rows of the page that is open, and of no other, in the order they are shown. */
  open: { [Of in PageKind]?: Thing<Of>[] }
  /** Whole-day entries first, then by time. */
  today: AgendaEntry[]
  firstAfterToday: AgendaEntry | null
  /** Not marked paid, and overdue or due within a week. */
  billsDue: Thing<'bills'>[]
}

const kind = z.enum(PAGE_KINDS)
const id = z.int().positive()
/** Checked against the kind's own schema before it is stored. */
const fields = z.record(z.string(), z.unknown())

export const thingCommands = {
  'things.open': z.object({ kind: kind.nullable() }),
  /** A second add with the same `key` is the same thing, so a double click stores one. */
  'things.add': z.object({ kind, key: z.string().min(1).max(64), fields }),
  /** Fields that are left out stay as they are. */
  'things.change': z.object({ kind, id, fields }),
  'things.remove': z.object({ kind, id }),
} satisfies Record<string, z.ZodType>
