import Sqlite from 'better-sqlite3'
import { getLoadablePath } from 'sqlite-vec'
import { migrate } from './migrate.ts'
import { ensurePrivateFile } from './private-files.ts'

export type Database = Sqlite.Database

export const IN_MEMORY = ':memory:'

export function openDatabase(path: string): Database {
  if (path !== IN_MEMORY) ensurePrivateFile(path)
  const db = new Sqlite(path)
  try {
    loadVectors(db)
    db.pragma('secure_delete = ON')
    // First, so that a database from a newer Linden is refused before anything is written to it.
    migrate(db)
    db.pragma('journal_mode = WAL')
    // What she has seen as sent must survive a power cut, not only a crash.
    db.pragma('synchronous = FULL')
    db.pragma('foreign_keys = ON')
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** A second connection to a database that the core has open. */
export function openForReading(path: string): Database {
  const db = new Sqlite(path, { readonly: true, fileMustExist: true })
  loadVectors(db)
  db.pragma('temp_store = MEMORY')
  return db
}

function loadVectors(db: Database): void {
  // SQLite opens the extension itself, and cannot read inside Electron's archive.
  db.loadExtension(getLoadablePath().replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked'))
}
