import { z } from 'zod'
import { secretSchema } from './access-view.ts'

export const OCCASIONS = ['daily', 'by-hand', 'before-upgrade', 'before-restore'] as const
export type Occasion = (typeof OCCASIONS)[number]

export interface Backup {
  path: string
  madeAt: number
  occasion: Occasion
}

/** What a database holds, for comparing before a restore. */
export interface Contents {
  messages: number
  things: number
}

export type BackupProblem = 'noFolder' | 'notWritten' | 'unusable' | 'tooNew' | 'otherKey' | 'notRestored'

export interface BackupsView {
  isBusy: boolean
  hasDailyFailed: boolean
  /** These two are empty while the page is closed. Newest first. */
  backups: Backup[]
  drives: string[]
  /** A backup that has been checked, and waits for her yes. */
  offer: { backup: Backup; contents: Contents; present: Contents | null } | null
  outcome:
    | { copiedTo: string }
    | { restored: Backup; undo: Backup | null }
    | { problem: BackupProblem; path: string | null }
    | null
}

const path = z.string().trim().min(1).max(4096)

export const backupCommands = {
  /** Lists the automatic backups, those on any USB stick, and those in `folder`. */
  'backups.open': z.object({ folder: path.optional() }),
  'backups.close': z.object({}),
  'backups.copy': z.object({ folder: path }),
  'backups.consider': z.object({ path: path.nullable(), recoveryKey: secretSchema.optional() }),
  /** Only the one that is on offer. */
  'backups.restore': z.object({ path }),
  /** After damage, when no backup will do. */
  'backups.startAfresh': z.object({}),
}
