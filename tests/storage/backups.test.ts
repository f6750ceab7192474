import {
  closeSync,
  existsSync,
  globSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inspect } from '../../src/main/storage/backups/copying.ts'
import { backupFolderOf, backupsIn, newBackup, outdated } from '../../src/main/storage/backups/shelf.ts'
import { openDatabase } from '../../src/main/storage/database.ts'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { linden } from '../support/cli.ts'
import { temporaryFolder } from '../support/folders.ts'

const DAY = 24 * 60 * MINUTE
const open = (dataDir = join(temporaryFolder(), 'Märta 東京')) => openTestApp({ dataDir, chat: null })
const texts = (app) =>
  app
    .messages()
    .filter(({ role }) => role === 'user')
    .map(({ text }) => text)
const automatic = (app) => backupsIn([backupFolderOf(app.dataDir)])
const until = (check) => expect.poll(check, { timeout: 10_000 })

async function press(app, name, input = {}) {
  expect(app.run(name, input)).toEqual({ ok: true })
  await until(() => app.state().backups.isBusy).toBe(false)
  return app.state().backups
}

async function withDailyBackup() {
  const app = open()
  await app.say('Put milk on the shopping list')
  await app.wait(MINUTE)
  await until(() => automatic(app)).toHaveLength(1)
  return app
}

test('a checked backup is made by itself once a day, for its owner alone', async () => {
  const app = await withDailyBackup()
  expect(inspect(automatic(app)[0])).toEqual({ messages: 2, things: 1 })
  if (process.platform !== 'win32') expect(statSync(automatic(app)[0].path).mode & 0o077).toBe(0)
  await app.wait(60 * MINUTE)
  await app.wait(DAY)
  await until(() => automatic(app).map(({ madeAt }) => new Date(madeAt).getDate())).toEqual([11, 10])
})

test('however she uses it, rotation keeps the seven latest days and few others', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 120, size: 'max' }), (gaps) => {
      let [now, kept] = [MORNING, []]
      const made = []
      for (const gap of gaps) {
        made.unshift(newBackup('.', 'daily', (now += gap * DAY)))
        const all = [made[0], ...kept]
        kept = all.filter((backup) => !outdated(all, now).includes(backup))
      }
      expect(kept.slice(0, 7)).toEqual(made.slice(0, 7))
      expect(kept.length).toBeLessThanOrEqual(12)
    }),
    { seed: 9, numRuns: 30 },
  )
})

test('a day with the clock years ahead costs no backup, then or afterwards', () => {
  const days = Array.from({ length: 6 }, (_, day) => newBackup('.', 'daily', MORNING - day * DAY))
  const all = [
    newBackup('.', 'daily', MORNING + 2000 * DAY),
    ...days,
    newBackup('.', 'before-restore', MORNING - 9 * DAY),
  ]
  expect([outdated(all, all[0].madeAt), outdated(all, MORNING)]).toEqual([[], []])
})

test('a launch with the clock years ahead uses up no reminder', async () => {
  const first = open()
  await first.say('Remind me tomorrow at nine to ring Ann', 'yes')
  first.close()
  const ahead = openTestApp({ dataDir: first.dataDir, chat: null, now: MORNING + 1500 * DAY })
  expect(ahead.state().rings).toMatchObject({ unanswered: { count: 0 }, upcoming: { count: 1 } })
  ahead.run('clock.confirm', {})
  expect(ahead.state().rings.unanswered.count).toBe(1)
})

test('a restore says what will change, and can be undone', async () => {
  const [app, stick] = [open(), temporaryFolder()]
  await app.say('The roses are out')
  const [{ path }] = (await press(app, 'backups.copy', { folder: stick })).backups
  await app.say('Put milk on the shopping list')

  expect(app.run('backups.restore', { path })).toEqual({ ok: false, refusal: 'notFound' })
  const { offer } = await press(app, 'backups.consider', { path })
  expect(offer).toMatchObject({ contents: { messages: 2, things: 0 }, present: { messages: 4, things: 1 } })
  const { undo } = (await press(app, 'backups.restore', { path })).outcome
  expect(texts(app)).toEqual(['The roses are out'])

  await press(app, 'backups.consider', { path: undo.path })
  await press(app, 'backups.restore', { path: undo.path })
  expect(texts(app)).toHaveLength(2)
  expect((await app.search('milk', 1)).things).toHaveLength(1)
  expect(app.errors).toEqual([])
})

test.for([
  ['is cut short', (path) => truncateSync(path, statSync(path).size / 2), 'unusable'],
  ['is empty', (path) => truncateSync(path), 'unusable'],
  ['is from a newer Linden', (path) => openDatabase(path).exec('PRAGMA user_version = 999').close(), 'tooNew'],
])('a backup that %s changes nothing', async ([, spoil, problem]) => {
  const app = open()
  const { path } = await app.backups.copyTo(temporaryFolder())
  await app.say('The roses are out')
  spoil(path)
  await expect(app.backups.restore(path)).rejects.toMatchObject({ problem })
  expect(texts(app)).toEqual(['The roses are out'])
})

test.for([
  ['overwritten', (path) => writeFileSync(path, 'no longer a database. '.repeat(100)), 1],
  ['emptied', (path) => truncateSync(path), 0],
  ['gone', (path) => rmSync(path), 0],
])(
  'a database that is %s is never replaced by an empty one, and the newest good backup is offered',
  async ([, spoil, setAside]) => {
    const first = await withDailyBackup()
    first.close()
    const [good] = automatic(first)
    writeFileSync(newBackup(backupFolderOf(first.dataDir), 'daily', MORNING + DAY).path, 'not one either')
    spoil(join(first.dataDir, 'linden.db'))
    open(first.dataDir).close()

    const app = open(first.dataDir)
    expect(app.send('Hello')).toEqual({ ok: false, refusal: 'notOpen' })
    expect(await press(app, 'backups.open')).toMatchObject({ offer: { backup: good } })
    expect(app.state().closed).toBe('damaged')
    await press(app, 'backups.restore', { path: good.path })
    expect(texts(app)).toEqual(['Put milk on the shopping list'])
    expect(globSync('damaged/*/linden.db', { cwd: app.dataDir })).toHaveLength(setAside)
  },
)

test('damage that only the daily backup meets is not copied, and stops further writing', async () => {
  const first = open()
  await first.say('Remember that the spare key is in the blue vase')
  const [{ rootpage }] = first.query("SELECT rootpage FROM sqlite_schema WHERE name = 'task_inputs'")
  first.close()
  const file = openSync(join(first.dataDir, 'linden.db'), 'r+')
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096)
  closeSync(file)

  const app = open(first.dataDir)
  await app.wait(MINUTE)
  await until(() => app.state().closed).toBe('damaged')
  expect(automatic(app)).toEqual([])
  await press(app, 'backups.startAfresh')
  expect(app.send('Hello')).toEqual({ ok: true })
  expect(globSync('damaged/*/linden.db', { cwd: app.dataDir })).toHaveLength(1)
})

test('an older database is backed up as it was before it is upgraded', () => {
  const dataDir = temporaryFolder()
  writeFileSync(join(dataDir, 'linden.db'), gunzipSync(readFileSync('tests/storage/fixtures/format-2.db.gz')))
  const [backup, ...others] = automatic(open(dataDir))
  expect([backup.occasion, inspect(backup).messages, others]).toEqual(['before-upgrade', 14, []])
  expect(readFileSync(backup.path).readUInt32BE(60)).toBe(2)
})

test('the command line moves everything to another folder, and names a folder that is not there', async () => {
  const app = open()
  await app.say('Put milk on the shopping list')
  app.close()
  const file = linden(['backup', temporaryFolder(), '--data', app.dataDir]).stdout.trim()
  const other = join(temporaryFolder(), 'other')
  expect(linden(['restore', file, '--data', other]).stdout).toMatch(/^Restored. Messages: 2. Saved things: 1/)
  expect(texts(open(other))).toEqual(['Put milk on the shopping list'])
  expect(linden(['backup', join(other, 'none'), '--data', app.dataDir])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such folder'),
  })
  expect(existsSync(join(other, 'none'))).toBe(false)
})
