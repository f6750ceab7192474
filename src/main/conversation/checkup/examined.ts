import type { InTurn } from '../../../shared/one-at-a-time.ts'
import type { Policy } from '../../../shared/policy.ts'
import type { LoginState } from '../../../shared/set-up-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { Models } from '../../inference/models.ts'
import type { DatabaseFile } from '../../storage/database.ts'
import type { Clock } from '../clock.ts'

/** What is checked, as a door can give it: an open profile, or a folder that may not open at all. */
export interface Examined {
  models: Models
  clock: Clock
  language: Language
  /** Hers. It need not exist. */
  folder: string
  /** Or why its key is not known. */
  database: DatabaseFile | 'locked' | 'wrongPassword' | 'whose'
  areSettingsReadable: boolean
  policy: Policy | 'unusable'
  lacksLock: boolean
  /** Null where there is no window. */
  login: LoginState | null
  isClockDoubted: () => boolean
  loadSpeech: () => Promise<void>
  /** Keeps a check of the database apart from a restore or a change of lock. */
  inTurn: InTurn
  /** Runs `work` while she has no need of the chat model, and afresh if she cuts in. */
  whenFree: <Value>(work: (signal: AbortSignal) => Promise<Value>) => Promise<Value>
}
