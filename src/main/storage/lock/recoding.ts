import { createCipheriv, randomBytes } from 'node:crypto'
import { createReadStream, createWriteStream, renameSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { damagedFolderOf, isDamage, isEmpty, replace } from '../backups/live-file.ts'
import { backupFolderOf, backupsIn, removeUnfinished } from '../backups/shelf.ts'
import { inThread } from '../backups/thread.ts'
import type { Key } from '../database.ts'
import { filesIn } from '../files-in.ts'
import { isTooNew } from '../migrate.ts'
import { OWNER_ONLY } from '../private-files.ts'
import { isEncrypted, isPlain } from './headers.ts'

/** One of the two is null. */
export interface Recoding {
  from: Key
  to: Key
}

const SCRAMBLED = /^(?<name>.+)\.(?<counter>[\da-f]{32})\.locked$/

const isDue = (path: string, { from }: Recoding) => (from ? isEncrypted(path) : isPlain(path))

/** Call with no connection open. Like all here, it leaves a file whole in one form or the other, and can be run again. */
export async function recodeDatabase(path: string, recoding: Recoding): Promise<void> {
  if (isEmpty(path) || !isDue(path, recoding)) return
  const ready = `${path}.part`
  await inThread({ from: { path, key: recoding.from }, to: { path: ready, key: recoding.to } })
  replace({ path, key: recoding.from }, ready)
}

/** All else on this computer that holds her words: the backups, and what has been set aside as damaged. */
export async function recodeCopiesOf(path: string, recoding: Recoding): Promise<void> {
  const shelves = [backupFolderOf(dirname(path)), dirname(path)]
  shelves.forEach(removeUnfinished)
  const others = [filesIn(damagedFolderOf(path), '*/*'), ...shelves.map((shelf) => filesIn(shelf, '*.locked'))].flat()
  const jobs = [
    ...backupsIn(shelves).map((backup) => () => recodeBackup(backup.path, recoding)),
    ...others.map((file) => () => recodeBytes(file, recoding)),
  ]
  // One file that another program holds must not leave the rest as they are.
  const failures: unknown[] = []
  for (const job of jobs) await job().catch((error: unknown) => failures.push(error))
  if (failures.length > 0) throw failures[0]
}

async function recodeBackup(path: string, recoding: Recoding): Promise<void> {
  if (!isPlain(path) && !isEncrypted(path)) return recodeBytes(path, recoding)
  if (!isDue(path, recoding)) return
  await inThread({ from: { path, key: recoding.from }, to: { path, key: recoding.to } }).catch((error: unknown) => {
    if (!isDamage(error) && !isTooNew(error)) throw error
    return recodeBytes(path, recoding)
  })
}

/** For what SQLite cannot read, and an expert might still mend. Counter mode is its own inverse. */
async function recodeBytes(path: string, { from, to }: Recoding): Promise<void> {
  const scrambled = SCRAMBLED.exec(path)?.groups
  const key = scrambled ? from : to
  if (!key) return
  const counter = scrambled?.counter ?? randomBytes(16).toString('hex')
  const result = scrambled?.name ?? `${path}.${counter}.locked`
  await pipeline(
    createReadStream(path),
    createCipheriv('aes-256-ctr', Buffer.from(key, 'hex'), Buffer.from(counter, 'hex')),
    createWriteStream(`${result}.part`, { mode: OWNER_ONLY, flush: true }),
  )
  renameSync(`${result}.part`, result)
  rmSync(path)
}
