import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'
import type { Contents } from '../../../shared/backups-view.ts'
import { PAGE_KINDS } from '../../../shared/things-view.ts'
import { closing, connect, keyLiteral, openForReading, type Database, type DatabaseFile } from '../database.ts'
import { assertNotTooNew, formatOf } from '../migrate.ts'
import { ensurePrivateFile } from '../private-files.ts'

/** Reads the whole file, and throws unless it is a sound database of a Linden no newer than this. */
export function inspect(file: DatabaseFile): Contents {
  return closing(openForReading(file), (db) => {
    assertNotTooNew(db)
    const verdict = db.pragma('integrity_check(1)', { simple: true })
    if (verdict !== 'ok') throw new Error(`${file.path} failed its check.`)
    return contentsOf(db)
  })
}

export function contentsOf(db: Database): Contents {
  const count = (table: string) => db.prepare<[], number>(`SELECT count(*) FROM ${table}`).pluck().get() ?? 0
  const kinds = formatOf(db) > 1 ? PAGE_KINDS : []
  return { messages: count('messages'), things: kinds.reduce((sum, kind) => sum + count(kind), 0) }
}

/** The copy has its name only once it is whole, checked and on the disk. The source may be in use. */
export function copy(from: DatabaseFile, to: DatabaseFile): Contents {
  const part = `${to.path}.part`
  try {
    rmSync(part, { force: true })
    ensurePrivateFile(part)
    closing(openForReading(from), (source) => {
      assertNotTooNew(source)
      source.prepare('VACUUM INTO ?').run(part)
    })
    // The copy has its source's key.
    if (from.key !== to.key)
      closing(connect({ path: part, key: from.key }), (db) => db.pragma(`rekey = ${keyLiteral(to.key)}`))
    const file = openSync(part, 'r+')
    fsyncSync(file)
    closeSync(file)
    const contents = inspectCopy({ path: part, key: to.key })
    renameSync(part, to.path)
    return contents
  } finally {
    rmSync(part, { force: true })
  }
}

/** A fault in the copy, as from a failing stick, must not be taken for damage to the source. */
function inspectCopy(file: DatabaseFile): Contents {
  try {
    return inspect(file)
  } catch (cause) {
    throw new Error('The copy failed its check.', { cause })
  }
}
