import type { App } from '../../app.ts'
import { AccessError } from '../../conversation/household/locking.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { openApp, type LaunchOptions } from '../open-app.ts'

type Work<Value> = (app: App) => Promise<Value> | Value

/** The folder is let go however the work ends. The profile may still be shut. */
export async function withFolder<Value>(options: LaunchOptions, work: Work<Value>): Promise<Value> {
  const app = openApp(options, { spawn: forkUnderNode })
  try {
    const names = app.state().access.people.map(({ name, id }) => name ?? id)
    if (names.length > 1 && !options.person)
      throw new Error(`Several people use this folder. Choose one with --person: ${names.join(', ')}`)
    return await work(app)
  } finally {
    app.close()
  }
}

export function withProfile<Value>(options: LaunchOptions, work: Work<Value>): Promise<Value> {
  return withFolder(options, async (app) => {
    await unlock(app)
    return work(app)
  })
}

/** For a verb that works on her data and needs no chat model. */
export const withApp = <Value>(options: LaunchOptions, work: Work<Value>) =>
  withProfile({ ...options, model: 'none' }, work)

/** From the environment, because other users can read a command's arguments. */
async function unlock(app: App): Promise<void> {
  const { closed } = app.state()
  if (closed === 'needsLock') throw new Error('The policy file requires a lock on this profile. Run: linden lock')
  if (closed !== 'hidden') return
  const secret = process.env.LINDEN_PASSWORD
  if (!secret) throw new Error('This profile is locked. Set LINDEN_PASSWORD to its password or recovery key.')
  await app.access.open(secret).catch((cause: unknown) => {
    throw cause instanceof AccessError ? new Error('LINDEN_PASSWORD is not this profile’s password.', { cause }) : cause
  })
}
