import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { finderInThread } from '../../src/main/memory/search/thread.ts'
import { backupsIn } from '../../src/main/storage/backups/shelf.ts'
import { inGroups } from '../../src/shared/access-view.ts'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { filesHolding } from '../support/traces.ts'
import { temporaryFolder } from '../support/folders.ts'
import { ask, PASSWORD, putLockOn, tracesOf } from '../support/household.ts'

const MARKER = 'quokkaberry'
const SAID = `Put ${MARKER} jam on the shopping list`
const hers = (app) => app.messages().flatMap(({ role, text }) => (role === 'user' ? text : []))
const backupsOf = ({ dataDir }) => backupsIn([`${dataDir}-backups`])

async function usedApp(options) {
  const app = openTestApp(options)
  await app.say(SAID)
  await app.wait(2 * MINUTE)
  await vi.waitUntil(() => backupsOf(app).length > 0, { timeout: 10_000 })
  return app
}

function reopened(app, options) {
  app.close()
  return openTestApp({ dataDir: app.dataDir, now: MORNING + 60 * MINUTE, ...options })
}

test('with the lock on, her words are in no byte of the folder, its backups, a copy or a damaged file', async () => {
  const app = await usedApp({ openFinder: finderInThread })
  const [stick, damaged] = [temporaryFolder(), join(app.dataDir, 'damaged', '1')]
  const wreck = `A wrecked database that still says ${MARKER}`
  mkdirSync(damaged, { recursive: true })
  writeFileSync(join(damaged, 'linden.db'), wreck)
  writeFileSync(`${backupsOf(app)[0].path}.part`, wreck)
  expect(tracesOf(MARKER, app).length).toBeGreaterThan(3)

  await putLockOn(app)
  expect(app.state().access).toMatchObject({
    person: { hasLock: true },
    recoveryKey: null,
    outcome: { done: 'locked' },
  })
  await app.say(`Remind me at five to buy more ${MARKER} jam`, 'yes')
  await app.backups.copyTo(stick)
  expect((await app.search(MARKER, 5)).messages).not.toEqual([])
  expect([...tracesOf(MARKER, app), ...filesHolding(stick, MARKER)]).toEqual([])
  expect(tracesOf(PASSWORD.slice(4), app)).toEqual([])

  await ask(app, 'lock.remove', { secret: PASSWORD })
  expect(readFileSync(join(damaged, 'linden.db'), 'utf8')).toBe(wreck)
  expect(filesHolding(`${app.dataDir}-backups`, MARKER)).toHaveLength(1)
  expect(hers(reopened(app))).toContain(SAID)
  expect(app.errors).toEqual([])
})

test('a locked profile shows nothing, takes nothing, and opens only for its password', async () => {
  const first = await usedApp({ settings: { address: '4 Elm Road' } })
  await putLockOn(first)
  const app = reopened(first, { settings: { address: '4 Elm Road' } })

  expect(app.state()).toMatchObject({ closed: 'hidden', settings: { address: '4 Elm Road', country: 'GB' } })
  expect(JSON.stringify(app.state())).not.toContain(MARKER)
  expect(app.send('Hello')).toEqual({ ok: false, refusal: 'hidden' })
  const id = app.state().access.person.id
  for (const [name, input] of [
    ['person.erase', { id }],
    ['backups.open', {}],
    ['models.take', { folder: null }],
    ['models.choose', { file: null }],
    ['lock.begin', { password: PASSWORD }],
  ])
    expect(app.run(name, input)).toEqual({ ok: false, refusal: 'hidden' })
  await expect(app.search(MARKER, 5)).rejects.toThrow('not been opened')

  expect((await ask(app, 'screen.show', { secret: 'blå linden 1945' })).outcome).toEqual({ problem: 'wrongSecret' })
  await ask(app, 'screen.show')
  expect(app.state().closed).toBe('hidden')
  await ask(app, 'screen.show', { secret: `${PASSWORD.normalize('NFD')} ` })
  expect(hers(app)).toEqual([SAID])
  app.run('screen.left', {})
  expect(app.state().closed).toBe('hidden')
})

test('the recovery key replaces a forgotten password, and opens a copy on another computer', async () => {
  const app = await usedApp()
  const printed = inGroups(await putLockOn(app)).join(' ')
  const copy = await app.backups.copyTo(temporaryFolder())
  app.run('screen.hide', {})
  await ask(app, 'lock.change', { secret: printed, password: 'a new password' })
  expect(hers(app)).toEqual([SAID])
  expect((await ask(app, 'lock.reveal', { secret: PASSWORD })).outcome).toEqual({ problem: 'wrongSecret' })
  expect((await ask(app, 'lock.reveal', { secret: 'a new password' })).recoveryKey.digits).toBe(
    printed.replaceAll(' ', ''),
  )

  const other = openTestApp()
  await putLockOn(other)
  await expect(other.backups.restore(copy.path)).rejects.toMatchObject({ problem: 'otherKey' })
  await other.backups.restore(copy.path, printed)
  expect(hers(other)).toEqual([SAID])
  expect(tracesOf(MARKER, other)).toEqual([])
})

test('a copy from before the lock is encrypted as it is restored', async () => {
  const app = await usedApp()
  const copy = await app.backups.copyTo(temporaryFolder())
  await putLockOn(app)
  await app.say('Put milk on the list')
  const { undo } = await app.backups.restore(copy.path)
  expect(hers(app)).toEqual([SAID])
  expect(tracesOf(MARKER, app)).toEqual([])
  await app.backups.restore(undo.path)
  expect(hers(app)).toHaveLength(2)
})

test('locking that was cut short after its key was written is finished at the next opening', async () => {
  const first = await usedApp()
  first.close()
  const twin = temporaryFolder()
  cpSync(first.dataDir, twin, { recursive: true })
  await putLockOn(openTestApp({ dataDir: twin }))
  copyFileSync(join(twin, 'key.json'), join(first.dataDir, 'key.json'))

  const app = reopened(first)
  await ask(app, 'screen.show', { secret: PASSWORD })
  expect(hers(app)).toEqual([SAID])
  expect(tracesOf(MARKER, app)).toEqual([])
})

test('a locked database that is damaged is set aside, and its locked backup is offered', async () => {
  const first = await usedApp()
  await putLockOn(first)
  first.close()
  rmSync(join(first.dataDir, 'linden.db-wal'), { force: true })
  writeFileSync(join(first.dataDir, 'linden.db'), 'no longer a database. '.repeat(400))

  const app = reopened(first)
  await ask(app, 'screen.show', { secret: PASSWORD })
  expect(app.state().closed).toBe('damaged')
  await ask(app, 'backups.open')
  await ask(app, 'backups.restore', { path: app.state().backups.offer.backup.path })
  expect(hers(app)).toEqual([SAID])
})

test('a policy that requires the lock opens nothing until there is one, and keeps it on', async () => {
  const app = reopened(await usedApp(), { policy: { requireLock: true } })
  await ask(app, 'screen.show')
  expect(app.state().closed).toBe('needsLock')
  expect(app.send('Hello').ok).toBe(false)
  await putLockOn(app)
  expect(hers(app)).toEqual([SAID])
  expect(app.run('lock.remove', { secret: PASSWORD }).ok).toBe(false)
})

test.each([
  ['damaged', (path) => writeFileSync(path, '{ "version"')],
  ['gone', (path) => rmSync(path)],
])('when the key file is %s, the recovery key still opens everything', async (_how, spoil) => {
  const first = openTestApp()
  await first.say(SAID)
  const recoveryKey = await putLockOn(first)
  first.close()
  spoil(join(first.dataDir, 'key.json'))

  const app = reopened(first)
  expect((await ask(app, 'screen.show', { secret: PASSWORD })).outcome).toEqual({ problem: 'passwordLost' })
  await ask(app, 'lock.change', { secret: recoveryKey, password: PASSWORD })
  expect(hers(app)).toEqual([SAID])
})

test('closing the window while the lock goes on, or while it opens, leaves it locked', async () => {
  const app = openTestApp()
  await ask(app, 'lock.begin', { password: PASSWORD })
  app.run('lock.confirm', {})
  await ask(app, 'screen.left')
  expect(app.state().closed).toBe('hidden')
  app.run('screen.show', { secret: PASSWORD })
  await ask(app, 'screen.left')
  expect(app.state().closed).toBe('hidden')
})
