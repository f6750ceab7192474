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

function shelf<Of extends Kind>(db: Database, kind: Of): Shelf<Of> {
  const all = db.prepare<[], { id: number; fields: string }>(`SELECT id, fields FROM ${kind} ORDER BY id`)
  const upsert = db.prepare<[number | null, string]>(`INSERT OR REPLACE INTO ${kind} (id, fields) VALUES (?, ?)`)
  const byId = db.prepare<[number], { id: number; fields: string }>(`SELECT id, fields FROM ${kind} WHERE id = ?`)
  const remove = db.prepare<[number]>(`DELETE FROM ${kind} WHERE id = ?`)
  const fromRow = ({ id, fields }: { id: number; fields: string }) => ({ ...(JSON.parse(fields) as Fields<Of>), id })

  return {
    all: () => all.all().map(fromRow),
    get(id) {
      const row = byId.get(id)
      return row && fromRow(row)
    },
    put(fields, id) {
      const json = JSON.stringify(thingSchemas[kind].parse(fields))
      return fromRow({ id: Number(upsert.run(id ?? null, json).lastInsertRowid), fields: json })
    },
    remove: (id) => void remove.run(id),
  }
}

export function thingQueries(db: Database): Shelves {
  return Object.fromEntries(KINDS.map((kind) => [kind, shelf(db, kind)])) as Shelves
}
