import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { oneAtATime } from '../../shared/one-at-a-time.ts'
import type { Backup, backupCommands, BackupsView, Contents } from '../../shared/backups-view.ts'
import { isDamage, isEmpty, replace, setAside } from '../storage/backups/live-file.ts'
import { backupAt, backupFolderOf, backupsIn, isFolder, newBackup, removableDrives } from '../storage/backups/shelf.ts'
import { BackupError, failAs } from '../storage/backups/problems.ts'
import { inThread } from '../storage/backups/thread.ts'
import type { Clock } from './clock.ts'
import { RefusedError } from './core.ts'
import { backUpDaily } from './daily-backup.ts'
import type { Handlers } from './handlers.ts'

/** Her database, as far as backups need to know it. */
export interface Live {
  path: string
  closed: () => BackupsView['closed']
  contents: () => Contents
  /** Runs `work` with no connection open, and then opens whatever is there. */
  whileClosed: (work: () => Promise<void>) => Promise<void>
  startAfresh: () => void
}

export type Backups = ReturnType<typeof createBackups>

export function createBackups(
  live: Live,
  { clock, report, onChange }: { clock: Clock; report: (error: unknown) => void; onChange: () => void },
) {
  const home = backupFolderOf(dirname(live.path))
  let page: Omit<BackupsView, 'closed' | 'hasDailyFailed'> = {
    isBusy: false,
    backups: [],
    drives: [],
    offer: null,
    outcome: null,
  }
  // So that a restore never meets a backup under way.
  const inTurn = oneAtATime()
  const daily = backUpDaily(live, { clock, report, inTurn })

  async function copyTo(folder: string): Promise<Backup> {
    if (!isFolder(folder)) throw new BackupError('noFolder')
    const backup = newBackup(folder, 'by-hand', clock.now())
    await inThread({ from: live.path, to: backup.path }).catch(failAs('notWritten'))
    return backup
  }

  async function consider(backup: Backup): Promise<NonNullable<BackupsView['offer']>> {
    const contents = await inThread({ from: backup.path }).catch(failAs('unusable'))
    return { backup, contents, present: live.closed() ? null : live.contents() }
  }

  /** As a backup, or if it proves to be damaged, as it is. */
  async function keepPresent(): Promise<Backup | null> {
    if (isEmpty(live.path)) return null
    const backup = newBackup(home, 'before-restore', clock.now())
    try {
      await inThread({ from: live.path, to: backup.path })
      return backup
    } catch (error) {
      if (!isDamage(error)) throw error
      setAside(live.path, clock.now())
      return null
    }
  }

  /** Returns the backup that undoes it. */
  async function restore({ path }: Backup): Promise<Backup | null> {
    const ready = `${live.path}.restoring`
    let undo: Backup | null = null
    try {
      await inThread({ from: path, to: ready })
      await live.whileClosed(async () => {
        undo = await keepPresent()
        replace(live.path, ready)
      })
      return undo
    } catch (cause) {
      throw new BackupError('notRestored', cause)
    } finally {
      rmSync(ready, { force: true })
    }
  }

  function list(folder?: string): Pick<BackupsView, 'backups' | 'drives'> {
    const drives = removableDrives()
    return { drives, backups: backupsIn([home, ...drives, ...(folder ? [folder] : [])]) }
  }

  /** A second press, while the first is at work, does nothing. */
  function show(work: () => Promise<Partial<typeof page>>): void {
    if (page.isBusy) return
    page = { ...page, isBusy: true, offer: null, outcome: null }
    inTurn(work)
      .catch((error: unknown) => {
        if (!(error instanceof BackupError)) throw error
        return { outcome: { problem: error.problem } }
      })
      .then((changes) => void (page = { ...page, ...changes }))
      .finally(() => {
        page = { ...page, isBusy: false }
        onChange()
      })
      .catch(report)
  }

  async function newestGood(): Promise<Partial<typeof page>> {
    for (const backup of page.backups) {
      const offer = await consider(backup).catch(() => null)
      if (offer) return { offer }
    }
    return {}
  }

  const handlers: Pick<Handlers, keyof typeof backupCommands> = {
    'backups.open'({ folder }) {
      page = { ...page, ...list(folder) }
      if (folder && !isFolder(folder)) page.outcome = { problem: 'noFolder' }
      else if (live.closed() === 'damaged') show(newestGood)
    },
    'backups.close': () => void (page = { isBusy: page.isBusy, backups: [], drives: [], offer: null, outcome: null }),
    'backups.copy': ({ folder }) =>
      show(async () => ({ outcome: { copiedTo: dirname((await copyTo(folder)).path) }, ...list(folder) })),
    'backups.consider': ({ path }) => show(async () => ({ offer: path ? await consider(backupAt(path)) : null })),
    'backups.restore'({ path }) {
      const { backup } = page.offer ?? {}
      if (backup?.path !== path) throw new RefusedError('notFound')
      show(async () => ({ outcome: { restored: backup, undo: await restore(backup) }, ...list() }))
    },
    'backups.startAfresh'() {
      if (live.closed() === 'damaged' && !page.isBusy) live.startAfresh()
    },
  }

  return {
    handlers,
    view: (): BackupsView => ({ ...page, closed: live.closed(), hasDailyFailed: daily.hasFailed() }),
    copyTo: (folder: string) => inTurn(() => copyTo(folder)),
    restore: (path: string) =>
      inTurn(async () => {
        const offer = await consider(backupAt(path))
        return { ...offer, undo: await restore(offer.backup) }
      }),
    close: daily.stop,
  }
}
