import { errorMessage } from '../../../shared/error-message.ts'
import { backupMessages } from '../../../shared/messages/backups.ts'
import type { App } from '../../app.ts'
import { BackupError } from '../../storage/backups/problems.ts'
import type { LaunchOptions } from '../open-app.ts'
import { withApp } from './with-app.ts'

const t = backupMessages.en

async function withBackups(options: LaunchOptions, work: (backups: App['backups']) => Promise<string>): Promise<void> {
  try {
    console.log(await withApp(options, (app) => work(app.backups)))
  } catch (cause) {
    if (!(cause instanceof BackupError)) throw cause
    const detail =
      cause.problem === 'otherKey' ? 'give it in LINDEN_RECOVERY_KEY' : cause.cause && errorMessage(cause.cause)
    throw new Error(t.problems[cause.problem] + (typeof detail === 'string' ? ` (${detail})` : ''), { cause })
  }
}

export function backUp(folder: string, options: LaunchOptions): Promise<void> {
  return withBackups(options, async ({ copyTo }) => (await copyTo(folder)).path)
}

export function restore(file: string, options: LaunchOptions): Promise<void> {
  return withBackups(options, async (backups) => {
    const { contents, present, undo } = await backups.restore(file, process.env.LINDEN_RECOVERY_KEY)
    const lines = [
      `Restored. ${t.contents(contents)}`,
      present && `Before: ${t.contents(present)}`,
      undo && `To undo, restore ${undo.path}`,
    ]
    return lines.filter(Boolean).join('\n')
  })
}
