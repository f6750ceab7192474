import { isDeepStrictEqual } from 'node:util'
import type { Fields, Kind } from '../../shared/things.ts'
import type { Shelf, Shelves } from '../storage/things.ts'
import type { Change } from '../storage/tool-calls.ts'
import type { Access, Capabilities } from './action.ts'

type AnyFields = Partial<Fields<Kind>>

/** Without an id it adds, and without fields it removes. */
export interface Write {
  kind: Kind
  id?: number
  fields?: AnyFields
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

/** Whether each thing is still as these changes left it. */
export function isAsLeft(shelves: Shelves, changes: Change[]): boolean {
  const last = new Map(changes.map((change) => [`${change.kind} ${change.id}`, change]))
  return last.values().every(({ kind, id, after }) => isDeepStrictEqual(shelfOf(shelves, kind).get(id) ?? null, after))
}

/** Call within a transaction. */
export function revert(shelves: Shelves, changes: Change[]): void {
  for (const { kind, id, before } of changes.toReversed()) {
    if (before) shelfOf(shelves, kind).put(before, id)
    else shelfOf(shelves, kind).remove(id)
  }
}
