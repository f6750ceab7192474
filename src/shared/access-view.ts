import { z } from 'zod'
import type { Policy } from './policy.ts'
import { nameSchema } from './preferences-view.ts'

export const SHORTEST_PASSWORD = 8
const LONGEST_PASSWORD = 200

/** Why her database is not open. The emergency numbers are there all the same. */
export type Closure = 'hidden' | 'needsLock' | 'damaged' | 'working'

/** Nothing of hers is shown until someone opens it. */
export const isShut = (closed: Closure | null) => closed === 'hidden' || closed === 'needsLock'

export interface PersonView {
  id: string
  name: string | null
  hasLock: boolean
}

export type AccessProblem = 'wrongSecret' | 'passwordLost' | 'interrupted' | 'nameTaken' | 'tooNew' | 'failed'
export type AccessDeed = 'locked' | 'partlyLocked' | 'unlocked' | 'passwordChanged' | 'erased'

export interface AccessView {
  /** Whose settings and conversations these are. */
  person: PersonView
  people: PersonView[]
  policy: Policy
  isBusy: boolean
  /** Only while she is looking at it. A new one locks nothing until she says that she has kept it. */
  recoveryKey: { digits: string; isNew: boolean } | null
  outcome: { done: AccessDeed } | { problem: AccessProblem } | null
}

/** Whether other eyes are expected at this screen. */
export function isShared({ settings, access }: { settings: { offersHiding?: boolean }; access: AccessView }): boolean {
  return settings.offersHiding === true || access.person.hasLock || access.people.length > 1
}

/** A recovery key as it is printed. */
export const inGroups = (digits: string) => digits.match(/.{5}/g) ?? []

const nothing = z.object({})
/** Her password or her recovery key. */
export const secretSchema = z.string().max(LONGEST_PASSWORD)
export const passwordSchema = z.string().trim().min(SHORTEST_PASSWORD).max(LONGEST_PASSWORD)

export const accessCommands = {
  'screen.hide': nothing,
  /** For a host that knows that she has gone, as when the window is closed. It hides only what has a lock. */
  'screen.left': nothing,
  'screen.show': z.object({ secret: secretSchema.optional() }),
  'person.choose': z.object({ id: z.string() }),
  'person.add': z.object({ name: nameSchema }),
  'person.rename': z.object({ name: nameSchema }),
  /** Deletes all that the open profile holds, with its backups on this computer. */
  'person.erase': z.object({ id: z.string() }),
  'lock.begin': z.object({ password: passwordSchema }),
  'lock.confirm': nothing,
  'lock.change': z.object({ secret: secretSchema, password: passwordSchema }),
  'lock.reveal': z.object({ secret: secretSchema }),
  'lock.remove': z.object({ secret: secretSchema }),
  /** Takes the recovery key and the last outcome off the screen. */
  'access.close': nothing,
}
