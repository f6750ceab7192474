import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'
import type { Contents } from '../../../shared/backups-view.ts'
import { PAGE_KINDS } from '../../../shared/things-view.ts'
import { openForReading, type Database } from '../database.ts'
import { DatabaseTooNewError, formatOf, LATEST_FORMAT } from '../migrate.ts'
import { ensurePrivateFile } from '../private-files.ts'

/** Reads the whole file, and throws unless it is a sound database of a Linden no newer than this. */
export function inspect(path: string): Contents {
  const db = openForReading(path)
  try {
    if (formatOf(db) > LATEST_FORMAT) throw new DatabaseTooNewError(`${path} has format ${formatOf(db)}.`)
    const verdict = db.pragma('integrity_check(1)', { simple: true })
    if (verdict !== 'ok') throw new Error(`${path} failed its check.`)
    return contentsOf(db)
  } finally {
    db.close()
  }
}

export function contentsOf(db: Database): Contents {
  const count = (table: string) => db.prepare<[], number>(`SELECT count(*) FROM ${table}`).pluck().get() ?? 0
  const kinds = formatOf(db) > 1 ? PAGE_KINDS : []
  return { messages: count('messages'), things: kinds.reduce((sum, kind) => sum + count(kind), 0) }
}

/** The copy has its name only once it is whole, checked and on the disk. The source may be in use. */
export function copy(from: string, to: string): Contents {
  const part = `${to}.part`
  const source = openForReading(from)
  try {
    rmSync(part, { force: true })
    ensurePrivateFile(part)
    source.prepare('VACUUM INTO ?').run(part)
    const file = openSync(part, 'r+')
    fsyncSync(file)
    closeSync(file)
    const contents = inspectCopy(part)
    renameSync(part, to)
    return contents
  } finally {
    source.close()
    rmSync(part, { force: true })
  }
}

/** A fault in the copy, as from a failing stick, must not be taken for damage to the source. */
function inspectCopy(path: string): Contents {
  try {
    return inspect(path)
  } catch (cause) {
    throw new Error('The copy failed its check.', { cause })
  }
}
