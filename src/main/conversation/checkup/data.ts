import { differenceInDays } from 'date-fns'
import type { Finding } from '../../../shared/checkup-view.ts'
import { isDamage, isEmpty, isLost } from '../../storage/backups/live-file.ts'
import { BackupError } from '../../storage/backups/problems.ts'
import { examine } from '../../storage/backups/restoring.ts'
import { backupFolderOf, backupsIn } from '../../storage/backups/shelf.ts'
import { inThread } from '../../storage/backups/thread.ts'
import { closing, openForReading } from '../../storage/database.ts'
import { formatOf, isTooNew } from '../../storage/migrate.ts'
import type { Examined } from './examined.ts'
import { finding } from './finding.ts'

/** A backup is made on each day that Linden is open. */
const OLD_BACKUP_DAYS = 7

const NOTHING_YET = finding('notChecked', (t) => t.database.none)
const TOO_NEW = finding('notWorking', (t) => t.database.tooNew)

export async function checkDatabase({ database }: Examined): Promise<Finding> {
  if (typeof database === 'string') return finding('notChecked', (t) => t.database[database])
  if (isLost(database.path)) return finding('notWorking', (t) => t.database.lost)
  if (isEmpty(database.path)) return NOTHING_YET
  try {
    const { messages, things } = await inThread({ from: database })
    const format = closing(openForReading(database), formatOf)
    return finding('good', (t) => t.database.sound(format, messages, things), { format, messages, things })
  } catch (error) {
    if (isTooNew(error)) return TOO_NEW
    const { code } = error as NodeJS.ErrnoException
    // A file that cannot be reached has a code of its own, and restoring over it would lose what it holds.
    if (code && !code.startsWith('SQLITE_CORRUPT') && !isDamage(error)) throw error
    return finding('notWorking', (t) => t.database.damaged)
  }
}

export async function checkBackup({ database, folder, clock }: Examined): Promise<Finding> {
  if (database === 'whose') return finding('notChecked', (t) => t.database.whose)
  const [newest] = backupsIn([backupFolderOf(folder)])
  const isUnused = typeof database !== 'string' && isEmpty(database.path)
  if (!newest) return isUnused ? NOTHING_YET : finding('worthALook', (t) => t.backup.none)
  const days = differenceInDays(clock.now(), newest.madeAt)
  if (typeof database === 'string') return finding('notChecked', (t) => t.database[database], { days })
  try {
    await examine(newest.path, database.key)
  } catch (error) {
    const problem = error instanceof BackupError && error.problem
    if (problem === 'tooNew') return TOO_NEW
    if (problem === 'otherKey') return finding('worthALook', (t) => t.backup.otherKey(days), { days })
    return finding('notWorking', (t) => t.backup.damaged(days), { days })
  }
  return days > OLD_BACKUP_DAYS
    ? finding('worthALook', (t) => t.backup.old(days), { days })
    : finding('good', (t) => t.backup.sound(days), { days })
}
