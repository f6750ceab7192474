import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Backup, backupCommands, BackupProblem, BackupsView, Contents } from '../../shared/backups-view.ts'
import { isSameDay } from '../../shared/dates.ts'
import { isEmpty, replace } from '../storage/backups/live-file.ts'
import {
  backupAt,
  backupFolderOf,
  backupsIn,
  isFolder,
  newBackup,
  removableDrives,
  rotate,
} from '../storage/backups/shelf.ts'
import { inThread } from '../storage/backups/thread.ts'
import type { Clock } from './clock.ts'
import { RefusedError } from './core.ts'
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

export class BackupError extends Error {
  override name = 'BackupError'
  readonly problem: BackupProblem

  constructor(problem: BackupProblem, cause?: unknown) {
    super(problem, { cause })
    this.problem = problem
  }
}

export type Backups = ReturnType<typeof createBackups>

const DAILY = { afterLaunchMs: 60_000, lookEveryMs: 3_600_000 }

export function createBackups(
  live: Live,
  { clock, report, onChange }: { clock: Clock; report: (error: unknown) => void; onChange: () => void },
) {
  const home = backupFolderOf(dirname(live.path))
  let page: Omit<BackupsView, 'closed'> = { isBusy: false, backups: [], drives: [], offer: null, outcome: null }
  let last: Promise<unknown> = Promise.resolve()

  /** One at a time, so that a restore never meets a backup under way. */
  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const job = last.then(work)
    last = job.catch(() => undefined)
    return job
  }

  async function backUpDaily(): Promise<void> {
    const hasToday = backupsIn([home]).some(
      ({ occasion, madeAt }) => occasion === 'daily' && isSameDay(madeAt, clock.now()),
    )
    const { messages, things } = live.contents()
    // Empty backups would push out the ones worth having.
    if (hasToday || live.closed() || messages + things === 0) return
    await inThread({ from: live.path, to: newBackup(home, 'daily', clock.now()).path })
    rotate(home, clock.now())
  }

  function lookIn(ms: number): () => void {
    return clock.after(ms, () => {
      cancel = lookIn(DAILY.lookEveryMs)
      inTurn(backUpDaily).catch(report)
    })
  }
  let cancel = lookIn(DAILY.afterLaunchMs)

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

  /** Returns the backup that undoes it. */
  async function restore({ path }: Backup): Promise<Backup | null> {
    const ready = `${live.path}.restoring`
    const undo = isEmpty(live.path) ? null : newBackup(home, 'before-restore', clock.now())
    try {
      await inThread({ from: path, to: ready })
      await live.whileClosed(async () => {
        if (undo) await inThread({ from: live.path, to: undo.path })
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
    view: (): BackupsView => ({ ...page, closed: live.closed() }),
    copyTo: (folder: string) => inTurn(() => copyTo(folder)),
    restore: (path: string) =>
      inTurn(async () => {
        const offer = await consider(backupAt(path))
        return { ...offer, undo: await restore(offer.backup) }
      }),
    close: () => cancel(),
  }
}

function failAs(problem: BackupProblem): (cause: Error) => never {
  return (cause) => {
    throw new BackupError(cause.name === 'DatabaseTooNewError' ? 'tooNew' : problem, cause)
  }
}
