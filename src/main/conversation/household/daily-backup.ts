import { isSameDay } from '../../../shared/dates.ts'
import { backupFolderOf, backupsIn, newBackup, rotate } from '../../storage/backups/shelf.ts'
import { inThread } from '../../storage/backups/thread.ts'
import type { BackupOptions, Live } from './backing-up.ts'

const AFTER_OPENING_MS = 60_000
const LOOK_EVERY_MS = 3_600_000

/** Makes each day's backup, and tries again every hour if it fails. */
export function backUpDaily(live: Live, { clock, report, inTurn, keepsDays }: BackupOptions) {
  const home = backupFolderOf(live.folder)
  let hasFailed = false
  let cancel: (() => void) | undefined

  async function backUpIfDue(): Promise<void> {
    const hasToday = backupsIn([home]).some(
      ({ occasion, madeAt }) => occasion === 'daily' && isSameDay(madeAt, clock.now()),
    )
    if (hasToday || live.closed() || !cancel) return
    const { messages, things } = live.contents()
    // Empty backups would push out the ones worth having, unless that is what an administrator wants.
    if (messages + things === 0 && !keepsDays) return
    const from = live.file()
    await inThread({ from, to: { ...from, path: newBackup(home, 'daily', clock.now()).path } })
    hasFailed = false
    rotate(home, clock.now(), keepsDays)
  }

  function lookIn(ms: number): void {
    cancel?.()
    cancel = clock.after(ms, () => {
      lookIn(LOOK_EVERY_MS)
      inTurn(backUpIfDue).catch((error: unknown) => {
        hasFailed = true
        report(error)
      })
    })
  }

  return {
    hasFailed: () => hasFailed,
    /** At each opening: a locked profile may never be open on the hour. */
    lookSoon: () => lookIn(AFTER_OPENING_MS),
    stop(): void {
      cancel?.()
      cancel = undefined
    },
  }
}
