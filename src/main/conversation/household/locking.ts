import type { AccessDeed, AccessProblem } from '../../../shared/access-view.ts'
import { isDamage, setAside } from '../../storage/backups/live-file.ts'
import { keyFileIn, opensDatabase } from '../../storage/lock/key-file.ts'
import { databaseKeyOf, digitsOf, seal, unseal, type SealedKey } from '../../storage/lock/keys.ts'
import { recodeCopiesOf, recodeDatabase } from '../../storage/lock/recoding.ts'
import type { Core } from '../core.ts'
import type { Keeper } from './keeper.ts'

export class AccessError extends Error {
  override name = 'AccessError'
  readonly problem: AccessProblem

  constructor(problem: AccessProblem) {
    super(problem)
    this.problem = problem
  }
}

function sealedKeyIn(folder: string, report: Core['report']): SealedKey | null {
  try {
    return keyFileIn(folder).read()
  } catch (error) {
    report(error)
    return null
  }
}

/** `secret` is the password, or the recovery key itself. */
export async function recoveryKeyIn(folder: string, secret: string, report: Core['report']): Promise<string> {
  const sealed = sealedKeyIn(folder, report)
  if (!sealed && opensDatabase(folder, secret)) return digitsOf(secret)
  const recoveryKey = sealed && (await unseal(sealed, secret))
  if (!recoveryKey) throw new AccessError(sealed ? 'wrongSecret' : 'passwordLost')
  return recoveryKey
}

/**
 * The lock on one profile. Its key file is written first and removed last, and each opening encrypts whatever is still
 * plain. So a change that is cut short leaves the lock on, and loses nothing.
 */
export function lockOn(keeper: Keeper, { clock, report }: Pick<Core, 'clock' | 'report'>) {
  const { path } = keeper
  const keyFile = keyFileIn(keeper.folder)
  const recoveryKeyFor = (secret: string) => recoveryKeyIn(keeper.folder, secret, report)

  async function encryptDatabase(key: string): Promise<void> {
    await recodeDatabase(path, { from: null, to: key }).catch((error: unknown) => {
      if (!isDamage(error)) throw error
      setAside(path, clock.now())
    })
  }

  /** A backup that cannot be encrypted yet, as on a full disk, must not keep her out. */
  function encryptCopies(key: string): Promise<AccessDeed> {
    return recodeCopiesOf(path, { from: null, to: key }).then(
      () => 'locked',
      (error: unknown) => {
        report(error)
        return 'partlyLocked'
      },
    )
  }

  async function open(secret: string): Promise<AccessDeed | null> {
    const key = databaseKeyOf(await recoveryKeyFor(secret))
    await keeper.whileClosed(() => encryptDatabase(key))
    const copies = await encryptCopies(key)
    keeper.show(key)
    return copies === 'partlyLocked' ? copies : null
  }

  return {
    recoveryKeyFor,
    open,
    async putOn(recoveryKey: string, password: string): Promise<AccessDeed> {
      const key = databaseKeyOf(recoveryKey)
      const sealed = await seal(recoveryKey, password)
      await keeper.whileClosed(async () => {
        keyFile.write(sealed)
        await encryptDatabase(key).catch((error: unknown) => {
          keyFile.remove()
          throw error
        })
        keeper.useKey(key)
      })
      const deed = await encryptCopies(key)
      if (keeper.closed() === 'needsLock') keeper.show(key)
      return deed
    },
    async changePassword(secret: string, password: string): Promise<void> {
      const recoveryKey = await recoveryKeyFor(secret)
      keyFile.write(await seal(recoveryKey, password))
    },
    async takeOff(secret: string): Promise<void> {
      const key = databaseKeyOf(await recoveryKeyFor(secret))
      try {
        await recodeCopiesOf(path, { from: key, to: null })
        await keeper.whileClosed(async () => {
          await recodeDatabase(path, { from: key, to: null })
          keeper.useKey(null)
          keyFile.remove()
        })
      } catch (error) {
        await encryptCopies(key)
        throw error
      }
    },
  }
}
