import Sqlite from 'better-sqlite3'
import { getLoadablePath } from 'sqlite-vec'
import { outsideArchive } from '../built-entry.ts'
import { migrate } from './migrate.ts'
import { ensurePrivateFile } from './private-files.ts'

export type Database = Sqlite.Database

/** 32 bytes in hex, or null for a database that is not encrypted. */
export type Key = string | null

export interface DatabaseFile {
  path: string
  key: Key
}

export const IN_MEMORY = ':memory:'

/** "raw" spares each connection the cipher's own stretching, which a random key does not need. */
export const keyLiteral = (key: Key) => (key ? `'raw:${key}'` : "''")

/** Reads and changes nothing. */
export function connect({ path, key }: DatabaseFile, options?: Sqlite.Options): Database {
  const db = new Sqlite(path, options)
  try {
    if (key) db.pragma(`key = ${keyLiteral(key)}`)
    // SQLite opens the extension itself, and cannot read inside Electron's archive.
    db.loadExtension(outsideArchive(getLoadablePath()))
    // Temporary files would not be encrypted.
    db.pragma('temp_store = MEMORY')
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

export function openDatabase(path: string, key: Key = null): Database {
  if (path !== IN_MEMORY) ensurePrivateFile(path)
  const db = connect({ path, key })
  try {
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
export const openForReading = (file: DatabaseFile) => connect(file, { readonly: true, fileMustExist: true })

export function closing<Value>(db: Database, work: (db: Database) => Value): Value {
  try {
    return work(db)
  } finally {
    db.close()
  }
}
