import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { ensurePrivateFile } from './private-files.ts'

export class FolderInUseError extends Error {
  override name = 'FolderInUseError'
}

/** Holds a folder with SQLite's file lock, which the system drops when the process dies. Returns the release. */
export function lockFolder(folder: string): () => void {
  const path = join(folder, 'lock')
  ensurePrivateFile(path)
  const lock = new Sqlite(path, { timeout: 0 })
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    throw error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY' ? new FolderInUseError(folder) : error
  }
  return () => void lock.close()
}
