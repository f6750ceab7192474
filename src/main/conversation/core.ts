import type { Refusal } from '../../shared/commands.ts'
import type { Tracker } from '../beats/tracker.ts'
import type { Models } from '../inference/models.ts'
import type { RemoteFinder } from '../memory/search/thread.ts'
import type { Message, PlacedMessage } from '../storage/messages.ts'
import type { SettingsFile } from '../storage/settings-file.ts'
import type { Store } from '../storage/store.ts'
import type { Executor } from '../tools/executor.ts'
import type { Registry } from '../tools/registry.ts'
import type { Tasks } from '../tools/tasks.ts'
import type { Reader } from '../understanding/reader.ts'
import type { Clock } from './clock.ts'

/** What each part of the conversation is given to work with. */
export interface Core {
  store: Store
  settings: SettingsFile
  models: Models
  clock: Clock
  read: Reader
  finder: RemoteFinder
  tracker: Tracker
  registry: Registry
  tasks: Tasks
  executor: Executor
  /** For failures with nobody waiting on them. */
  report: (error: unknown) => void
}

/** Thrown by a command that declines, before it has changed anything. */
export class RefusedError extends Error {
  override name = 'RefusedError'
  readonly refusal: Refusal

  constructor(refusal: Refusal) {
    super(refusal)
    this.refusal = refusal
  }
}

export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new RefusedError('notFound')
  return value
}

/** A message that is still waiting is in no conversation yet. */
export function placed(message: Message | undefined): PlacedMessage {
  return found(message?.position === null ? undefined : message) as PlacedMessage
}
