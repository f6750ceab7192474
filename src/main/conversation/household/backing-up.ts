import { dirname } from 'node:path'
import type { Closure } from '../../../shared/access-view.ts'
import type { Backup, backupCommands, BackupsView, Contents } from '../../../shared/backups-view.ts'
import type { InTurn } from '../../../shared/one-at-a-time.ts'
import { BackupError, failAs } from '../../storage/backups/problems.ts'
import { examine, restore } from '../../storage/backups/restoring.ts'
import {
  backupAt,
  backupFolderOf,
  backupsIn,
  isFolder,
  newBackup,
  removableDrives,
} from '../../storage/backups/shelf.ts'
import { inThread } from '../../storage/backups/thread.ts'
import type { DatabaseFile } from '../../storage/database.ts'
import { databaseKeyOf } from '../../storage/lock/keys.ts'
import { RefusedError, type Core } from '../core.ts'
import { backUpDaily } from './daily-backup.ts'
import type { Handlers } from '../handlers.ts'

/** Her database, as far as backups need to know it. */
export interface Live {
  folder: string
  /** Throws while it is shut, since its key is not known then. */
  file: () => DatabaseFile
  closed: () => Closure | null
  contents: () => Contents
  /** Runs `work` with no connection open, and then opens whatever is there. */
  whileClosed: (work: () => Promise<void>) => Promise<void>
  startAfresh: () => void
}

export interface BackupOptions extends Pick<Core, 'clock' | 'report'> {
  inTurn: InTurn
  keepsDays?: number | undefined
  onChange: () => void
}

export type Backups = ReturnType<typeof createBackups>

type Page = Omit<BackupsView, 'hasDailyFailed'>

const NOTHING_SHOWN = { backups: [], drives: [], offer: null, outcome: null }

export function createBackups(live: Live, options: BackupOptions) {
  const { clock, report, inTurn, onChange } = options
  let page: Page = { ...NOTHING_SHOWN, isBusy: false }
  /** The backup on offer, with the key that opens it. */
  let offered: DatabaseFile | null = null
  const daily = backUpDaily(live, options)

  async function copyTo(folder: string): Promise<Backup> {
    if (!isFolder(folder)) throw new BackupError('noFolder')
    const backup = newBackup(folder, 'by-hand', clock.now())
    const from = live.file()
    await inThread({ from, to: { ...from, path: backup.path } }).catch(failAs('notWritten'))
    return backup
  }

  async function consider(backup: Backup, recoveryKey?: string) {
    const { file, contents } = await examine(backup.path, recoveryKey ? databaseKeyOf(recoveryKey) : live.file().key)
    offered = file
    return { file, offer: { backup, contents, present: live.closed() ? null : live.contents() } }
  }

  const goBackTo = (file: DatabaseFile) => restore(file, live.file(), { ...live, now: clock.now() })

  function list(folder?: string): Pick<Page, 'backups' | 'drives'> {
    const drives = removableDrives()
    return { drives, backups: backupsIn([backupFolderOf(live.folder), ...drives, ...(folder ? [folder] : [])]) }
  }

  /** A second press, while the first is at work, does nothing. */
  function show(work: () => Promise<Partial<Page>>, path: string | null = null): void {
    if (page.isBusy) return
    page = { ...page, isBusy: true, offer: null, outcome: null }
    inTurn(work)
      .catch((error: unknown) => {
        if (!(error instanceof BackupError)) throw error
        return { outcome: { problem: error.problem, path } }
      })
      .then((changes) => void (page = { ...page, ...changes }))
      .finally(() => {
        page = { ...page, isBusy: false }
        onChange()
      })
      .catch(report)
  }

  async function newestGood(): Promise<Partial<Page>> {
    for (const backup of page.backups) {
      const good = await consider(backup).catch(() => null)
      if (good) return { offer: good.offer }
    }
    return {}
  }

  function closePage(): void {
    page = { ...NOTHING_SHOWN, isBusy: page.isBusy }
    offered = null
  }

  const handlers: Pick<Handlers, keyof typeof backupCommands> = {
    'backups.open'({ folder }) {
      page = { ...page, ...list(folder) }
      if (folder && !isFolder(folder)) page.outcome = { problem: 'noFolder', path: null }
      else if (live.closed() === 'damaged') show(newestGood)
    },
    'backups.close': closePage,
    'backups.copy': ({ folder }) =>
      show(async () => ({ outcome: { copiedTo: dirname((await copyTo(folder)).path) }, ...list(folder) })),
    'backups.consider': ({ path, recoveryKey }) =>
      show(async () => ({ offer: path ? (await consider(backupAt(path), recoveryKey)).offer : null }), path),
    'backups.restore'({ path }) {
      const [backup, file] = [page.offer?.backup, offered]
      if (backup?.path !== path || !file) throw new RefusedError('notFound')
      show(async () => ({ outcome: { restored: backup, undo: await goBackTo(file) }, ...list() }))
    },
    'backups.startAfresh'() {
      if (live.closed() === 'damaged' && !page.isBusy) live.startAfresh()
    },
  }

  return {
    handlers,
    closePage,
    view: (): BackupsView => ({ ...page, hasDailyFailed: daily.hasFailed() }),
    copyTo: (folder: string) => inTurn(() => copyTo(folder)),
    restore: (path: string, recoveryKey?: string) =>
      inTurn(async () => {
        const { file, offer } = await consider(backupAt(path), recoveryKey)
        return { ...offer, undo: await goBackTo(file) }
      }),
    lookSoon: daily.lookSoon,
    close: daily.stop,
  }
}
