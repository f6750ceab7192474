import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { closing, connect, openForReading, type DatabaseFile } from '../database.ts'
import { formatOf, LATEST_FORMAT } from '../migrate.ts'
import { ensurePrivateFolder } from '../private-files.ts'
import { copy } from './copying.ts'
import { backupFolderOf, backupsIn, newBackup } from './shelf.ts'

export const damagedFolderOf = (path: string) => join(dirname(path), 'damaged')
export const isEmpty = (path: string) => !statSync(path, { throwIfNoEntry: false })?.size

export function isDamage(error: unknown): boolean {
  const { code } = (error ?? {}) as { code?: unknown }
  return code === 'SQLITE_CORRUPT' || code === 'SQLITE_NOTADB'
}

/** There has been a database here, so opening a new, empty one would hide the loss. */
export function isLost(path: string): boolean {
  return isEmpty(path) && (existsSync(damagedFolderOf(path)) || backupsIn([backupFolderOf(dirname(path))]).length > 0)
}

/** With its log, which holds the latest messages. Call with no connection open. */
export function setAside(path: string, now: number): void {
  const folder = ensurePrivateFolder(join(damagedFolderOf(path), String(now)))
  for (const file of [path, `${path}-wal`].filter((one) => existsSync(one)))
    renameSync(file, join(folder, basename(file)))
  rmSync(`${path}-shm`, { force: true })
}

export function backUpIfOutdated(file: DatabaseFile, now: number): void {
  const { path, key } = file
  if (isEmpty(path)) return
  // A write that a crash cut short has left a journal, which only a connection that may write can roll back.
  const format = closing(existsSync(`${path}-journal`) ? connect(file) : openForReading(file), formatOf)
  if (format === 0 || format >= LATEST_FORMAT) return
  const copyTo = (folder: string) => copy(file, { path: newBackup(folder, 'before-upgrade', now).path, key })
  try {
    copyTo(backupFolderOf(dirname(path)))
  } catch {
    // Only the data folder itself is known to be hers to write in.
    copyTo(dirname(path))
  }
}

/** Call with no connection open. */
export function replace(file: DatabaseFile, by: string): void {
  const { path } = file
  // The old log would be applied to the new file. It is folded into the old one first, in case the rename fails.
  if (!isEmpty(path)) closing(connect(file), (db) => db.pragma('wal_checkpoint(TRUNCATE)'))
  for (const ending of ['-wal', '-shm']) rmSync(path + ending, { force: true })
  renameSync(by, path)
}
