import { existsSync } from 'node:fs'
import { vi } from 'vitest'
import { foldersOf } from './folders.ts'
import { filesHolding } from './traces.ts'

export const PASSWORD = 'blå linden 1944'

/** Runs a command of the lock or the people, and returns the access view once it has ended. */
export async function ask(app, name, input = {}) {
  const result = app.run(name, input)
  if (!result.ok) throw new Error(`${name} was refused: ${result.refusal}`)
  await vi.waitUntil(() => !app.state().access.isBusy && !app.state().backups.isBusy, { timeout: 20_000, interval: 10 })
  await app.settle()
  return app.state().access
}

/** Returns the recovery key. */
export async function putLockOn(app) {
  const { recoveryKey } = await ask(app, 'lock.begin', { password: PASSWORD })
  await ask(app, 'lock.confirm')
  return recoveryKey.digits
}

/** The files that hold a lower-case word, in a data folder and in those beside it. */
export const tracesOf = (word, { dataDir }) =>
  foldersOf(dataDir)
    .filter(existsSync)
    .flatMap((folder) => filesHolding(folder, word))
