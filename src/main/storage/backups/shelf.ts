import { rmSync, statSync } from 'node:fs'
import { userInfo } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { differenceInDays, format, isValid, parse, startOfMonth, subDays } from 'date-fns'
import { OCCASIONS, type Backup, type Occasion } from '../../../shared/backups-view.ts'
import { filesIn } from '../files-in.ts'

const STAMP = "yyyy-MM-dd'T'HH-mm-ss-SSS"
const KEPT = { latestDaily: 7, ofOtherOccasions: 3, days: 90, daysToTrustClock: 3 }

/** Beside the data folder, so that losing or erasing that does not take the backups too. */
export const backupFolderOf = (dataDir: string) => `${resolve(dataDir)}-backups`

export function newBackup(folder: string, occasion: Occasion, madeAt: number): Backup {
  return { path: join(resolve(folder), `linden-${format(madeAt, STAMP)}-${occasion}.db`), madeAt, occasion }
}

/** A file that someone has renamed goes by when it was last written. */
export function backupAt(path: string): Backup {
  const [, stamp = '', named] = /^linden-([\dT-]{23})-(.+)\.db$/.exec(basename(path)) ?? []
  const stamped = parse(stamp, STAMP, 0)
  const madeAt = isValid(stamped) ? stamped.getTime() : (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
  return { path: resolve(path), madeAt, occasion: OCCASIONS.find((occasion) => occasion === named) ?? 'by-hand' }
}

/** Newest first. */
export function backupsIn(folders: string[]): Backup[] {
  const paths = folders.flatMap((folder) => filesIn(folder, 'linden-*.db'))
  return [...new Set(paths)].map(backupAt).sort((first, second) => second.madeAt - first.madeAt)
}

/**
 * Kept are the last seven daily ones, whatever their age; and for 90 days each month's first and a few of the other kinds.
 * An administrator's `keepsDays` cuts all of that short.
 */
export function outdated(newestFirst: Backup[], now: number, keepsDays = Infinity): Backup[] {
  // A wrong clock must not age them all in a day, nor leave ones from the future in the place of real ones.
  const past = newestFirst.filter(({ madeAt }) => madeAt <= now)
  const lastUsedAt = past.filter(({ occasion }) => occasion === 'daily')[KEPT.daysToTrustClock]?.madeAt ?? 0
  return past.filter((backup) => {
    const kin = past.filter(({ occasion }) => occasion === backup.occasion)
    const isRecent = backup.madeAt > subDays(lastUsedAt, KEPT.days).getTime()
    if (backup.occasion === 'by-hand') return false
    if (differenceInDays(lastUsedAt, backup.madeAt) > keepsDays) return true
    if (backup.occasion !== 'daily') return !isRecent || kin.indexOf(backup) >= KEPT.ofOtherOccasions
    const isFirstOfMonth = kin.findLast(({ madeAt }) => madeAt >= startOfMonth(backup.madeAt).getTime()) === backup
    return kin.indexOf(backup) >= KEPT.latestDaily && !(isRecent && isFirstOfMonth)
  })
}

export function rotate(folder: string, now: number, keepsDays?: number): void {
  for (const { path } of outdated(backupsIn([folder]), now, keepsDays)) rmSync(path)
  removeUnfinished(folder)
}

/** What a copy that was cut short has left. */
export function removeUnfinished(folder: string): void {
  for (const path of filesIn(folder, 'linden*.db*.{part,restoring}*')) rmSync(path)
}

/** Where each system puts USB sticks. */
export function removableDrives(): string[] {
  if (process.platform === 'win32')
    return Array.from('DEFGHIJKLMNOP', (letter) => `${letter}:\\`).filter((drive) => isFolder(drive))
  const { username } = userInfo()
  const parents = process.platform === 'darwin' ? ['/Volumes'] : [`/media/${username}`, `/run/media/${username}`]
  const home = statSync('/').dev
  return parents
    .flatMap((parent) => filesIn(parent, '*'))
    .filter((drive) => isFolder(drive) && statSync(drive).dev !== home)
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    // An empty card reader fails in its own way.
    return false
  }
}
