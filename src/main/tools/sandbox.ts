import { isDeepStrictEqual } from 'node:util'
import type { Fields, Kind, Thing } from '../../shared/things.ts'
import type { Shelf, Shelves } from '../storage/things.ts'
import type { Access, Capabilities } from './action.ts'

type AnyFields = Partial<Fields<Kind>>

/** Without an id it adds, and without fields it removes. */
export interface Write {
  kind: Kind
  id?: number
  fields?: AnyFields
}

export interface Change {
  kind: Kind
  id: number
  before: Thing<Kind> | null
  after: Thing<Kind> | null
}

const shelfOf = (shelves: Shelves, kind: Kind) => shelves[kind] as Shelf<Kind>

/** The capabilities that an action declared. Its writes are only listed, so one that fails or comes late has changed nothing. */
export function sandbox(shelves: Shelves, access: Access): { capabilities: Capabilities<Access>; writes: Write[] } {
  const writes: Write[] = []
  const granted = (Object.keys(access) as Kind[]).map((kind) => {
    const { all, get } = shelves[kind]
    const writing = {
      add: (fields: AnyFields) => void writes.push({ kind, fields }),
      change: (id: number, fields: AnyFields) => void writes.push({ kind, id, fields }),
      remove: (id: number) => void writes.push({ kind, id }),
    }
    return [kind, { all, get, ...(access[kind] === 'write' && writing) }]
  })
  return { capabilities: Object.fromEntries(granted) as Capabilities<Access>, writes }
}

/** Call within a transaction. Throws if a thing has gone or a field is not valid. */
export function commit(shelves: Shelves, writes: Write[]): Change[] {
  return writes.map(({ kind, id, fields }) => {
    const shelf = shelfOf(shelves, kind)
    const before = id === undefined ? null : shelf.get(id)
    if (before === undefined) throw new Error(`There is no longer such a thing among the ${kind}.`)
    if (before && !fields) {
      shelf.remove(before.id)
      return { kind, id: before.id, before, after: null }
    }
    const after = shelf.put({ ...before, ...fields } as Fields<Kind>, id)
    return { kind, id: after.id, before, after }
  })
}

/** Call within a transaction. Throws rather than overwrite anything that has changed since. */
export function revert(shelves: Shelves, changes: Change[]): void {
  for (const { kind, id, before, after } of changes.toReversed()) {
    const shelf = shelfOf(shelves, kind)
    if (!isDeepStrictEqual(shelf.get(id) ?? null, after)) throw new ChangedSinceError()
    if (before) shelf.put(before, id)
    else shelf.remove(id)
  }
}

export class ChangedSinceError extends Error {
  override name = 'ChangedSinceError'
}
