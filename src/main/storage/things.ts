import { KINDS, thingSchemas, type Fields, type Kind, type Thing } from '../../shared/things.ts'
import type { Database } from './database.ts'

export interface Readable<Of extends Kind> {
  /** Oldest first. */
  all: () => Thing<Of>[]
  get: (id: number) => Thing<Of> | undefined
}

export interface Shelf<Of extends Kind> extends Readable<Of> {
  /** Adds it, or with an id replaces or restores that one. Throws if the fields are not valid. */
  put: (fields: Fields<Of>, id?: number) => Thing<Of>
  remove: (id: number) => void
}

export type Shelves = { [Of in Kind]: Shelf<Of> }

interface Row {
  id: number
  fields: string
}

function fromRow<Of extends Kind>({ id, fields }: Row): Thing<Of> {
  return { ...(JSON.parse(fields) as Fields<Of>), id }
}

function shelf<Of extends Kind>(db: Database, kind: Of): Shelf<Of> {
  const all = db.prepare<[], Row>(`SELECT id, fields FROM ${kind} ORDER BY id`)
  const upsert = db.prepare<[number | null, string]>(`INSERT OR REPLACE INTO ${kind} (id, fields) VALUES (?, ?)`)
  const byId = db.prepare<[number], Row>(`SELECT id, fields FROM ${kind} WHERE id = ?`)
  const remove = db.prepare<[number]>(`DELETE FROM ${kind} WHERE id = ?`)

  return {
    all: () => all.all().map(fromRow<Of>),
    get(id) {
      const row = byId.get(id)
      return row && fromRow<Of>(row)
    },
    put(fields, id) {
      const json = JSON.stringify(thingSchemas[kind].parse(fields))
      return fromRow<Of>({ id: Number(upsert.run(id ?? null, json).lastInsertRowid), fields: json })
    },
    remove: (id) => void remove.run(id),
  }
}

export function thingQueries(db: Database): Shelves {
  return Object.fromEntries(KINDS.map((kind) => [kind, shelf(db, kind)])) as Shelves
}

/** Of the kinds that pile up, those that still matter, oldest first. The `+` keeps SQLite on the condition's index. */
export function currentThingQueries(db: Database) {
  function where<Of extends Kind, Input extends unknown[] = []>(kind: Of, condition: string) {
    const select = db.prepare<unknown[], Row>(`SELECT id, fields FROM ${kind} WHERE ${condition} ORDER BY +id`)
    return (...input: Input) => select.all(...input).map(fromRow<Of>)
  }

  return {
    /** With all the yearly ones, since that word sorts after any date. */
    eventsFrom: where<'events', [date: string]>(
      'events',
      "iif(fields ->> 'isYearly', 'yearly', fields ->> 'date') >= ?",
    ),
    unpaidBills: where('bills', "fields ->> 'markedPaidOn' IS NULL"),
    unansweredRings: where('rings', "fields ->> 'answer' IS NULL"),
  }
}
