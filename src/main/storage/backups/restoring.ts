import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Backup, Contents } from '../../../shared/backups-view.ts'
import type { DatabaseFile, Key } from '../database.ts'
import { isEncrypted } from '../lock/headers.ts'
import { isDamage, isEmpty, replace, setAside } from './live-file.ts'
import { BackupError, failAs } from './problems.ts'
import { backupFolderOf, newBackup } from './shelf.ts'
import { inThread } from './thread.ts'

/** Checks a backup, trying `key` on it if it is encrypted. */
export async function examine(path: string, key: Key): Promise<{ file: DatabaseFile; contents: Contents }> {
  let needsKey = false
  try {
    needsKey = isEncrypted(path)
    const file = { path, key: needsKey ? key : null }
    return { file, contents: await inThread({ from: file }) }
  } catch (error) {
    const cause = error as NodeJS.ErrnoException
    return failAs(needsKey && cause.code === 'SQLITE_NOTADB' ? 'otherKey' : 'unusable')(cause)
  }
}

/** As a backup, or if it proves to be damaged, as it is. */
async function keep(present: DatabaseFile, now: number): Promise<Backup | null> {
  if (isEmpty(present.path)) return null
  const backup = newBackup(backupFolderOf(dirname(present.path)), 'before-restore', now)
  try {
    await inThread({ from: present, to: { ...present, path: backup.path } })
    return backup
  } catch (error) {
    if (!isDamage(error)) throw error
    setAside(present.path, now)
    return null
  }
}

/** Returns the backup that undoes it. Whatever key `from` has, the result has the present one's. */
export async function restore(
  from: DatabaseFile,
  present: DatabaseFile,
  { now, whileClosed }: { now: number; whileClosed: (work: () => Promise<void>) => Promise<void> },
): Promise<Backup | null> {
  const ready = `${present.path}.restoring`
  let undo: Backup | null = null
  try {
    await inThread({ from, to: { ...present, path: ready } })
    await whileClosed(async () => {
      undo = await keep(present, now)
      replace(present, ready)
    })
    return undo
  } catch (cause) {
    throw new BackupError('notRestored', cause)
  } finally {
    rmSync(ready, { force: true })
  }
}
