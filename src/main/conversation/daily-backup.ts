import { dirname } from 'node:path'
import { isSameDay } from '../../shared/dates.ts'
import { backupFolderOf, backupsIn, newBackup, rotate } from '../storage/backups/shelf.ts'
import { inThread } from '../storage/backups/thread.ts'
import type { Live } from './backing-up.ts'
import type { Core } from './core.ts'

const AFTER_LAUNCH_MS = 60_000
const LOOK_EVERY_MS = 3_600_000

/** Makes each day's backup, and tries again every hour if it fails. */
export function backUpDaily(
  live: Live,
  { clock, report, inTurn }: Pick<Core, 'clock' | 'report'> & { inTurn: (work: () => Promise<void>) => Promise<void> },
) {
  const home = backupFolderOf(dirname(live.path))
  let hasFailed = false

  async function backUpIfDue(): Promise<void> {
    const hasToday = backupsIn([home]).some(
      ({ occasion, madeAt }) => occasion === 'daily' && isSameDay(madeAt, clock.now()),
    )
    const { messages, things } = live.contents()
    // Empty backups would push out the ones worth having.
    if (hasToday || live.closed() || messages + things === 0) return
    await inThread({ from: live.path, to: newBackup(home, 'daily', clock.now()).path })
    hasFailed = false
    rotate(home, clock.now())
  }

  function lookIn(ms: number): () => void {
    return clock.after(ms, () => {
      cancel = lookIn(LOOK_EVERY_MS)
      inTurn(backUpIfDue).catch((error: unknown) => {
        hasFailed = true
        report(error)
      })
    })
  }

  let cancel = lookIn(AFTER_LAUNCH_MS)
  return { hasFailed: () => hasFailed, stop: () => cancel() }
}
