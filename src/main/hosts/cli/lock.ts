import { inGroups, passwordSchema, SHORTEST_PASSWORD } from '../../../shared/access-view.ts'
import type { LaunchOptions } from '../open-app.ts'
import { withFolder } from './with-app.ts'

export async function lock(options: LaunchOptions): Promise<void> {
  const { data: password } = passwordSchema.safeParse(process.env.LINDEN_PASSWORD)
  if (!password)
    throw new Error(`Set LINDEN_PASSWORD to the new password, of at least ${SHORTEST_PASSWORD} characters.`)
  await withFolder({ ...options, model: 'none' }, async (app) => {
    if (app.state().access.person.hasLock) throw new Error('This profile has a lock already.')
    const { recoveryKey, deed } = await app.access.putLockOn(password)
    console.error('The lock is on. Print this recovery key and keep it: nothing else replaces a forgotten password.')
    console.log(inGroups(recoveryKey).join(' '))
    if (deed === 'partlyLocked') throw new Error('Some backups are not encrypted yet. Make room, and open the profile.')
  })
}
