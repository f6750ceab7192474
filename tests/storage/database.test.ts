import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { IN_MEMORY, openDatabase } from '../../src/main/storage/database.ts'
import { packVector, unpackVector } from '../../src/main/storage/vector-blobs.ts'
import { dot } from '../../src/main/understanding/network.ts'
import { openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { SUBJECTS } from '../support/talk.ts'

test.skipIf(process.platform === 'win32')('her folder and every file in it are for their owner alone', async () => {
  const app = openTestApp({ dataDir: join(temporaryFolder(), 'Märta Öst') })
  await app.say('hello')
  app.run('settings.change', { textSize: 125 })
  const names = readdirSync(app.dataDir)
  expect(names).toEqual(expect.arrayContaining(['linden.db', 'linden.db-wal', 'settings.json']))
  expect(['.', ...names].filter((name) => statSync(join(app.dataDir, name)).mode & 0o077)).toEqual([])
})

test('a second core is refused the folder until the first has closed', () => {
  const first = openTestApp()
  expect(() => openTestApp({ dataDir: first.dataDir })).toThrow(expect.objectContaining({ name: 'FolderInUseError' }))
  first.close()
  expect(openTestApp({ dataDir: first.dataDir }).messages()).toEqual([])
})

test('a database from a newer Linden is refused untouched', () => {
  const path = join(temporaryFolder(), 'linden.db')
  const db = openDatabase(path)
  db.pragma('user_version = 999')
  db.close()
  const before = readFileSync(path)
  expect(() => openDatabase(path)).toThrow(expect.objectContaining({ name: 'DatabaseTooNewError' }))
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('a damaged database is not replaced', () => {
  const path = join(temporaryFolder(), 'linden.db')
  const damaged = 'these bytes were once a database. '.repeat(50)
  writeFileSync(path, damaged)
  expect(() => openDatabase(path)).toThrow(/not a database/)
  expect(readFileSync(path, 'utf8')).toBe(damaged)
})

test('what was said is in the text index and the vector index', async () => {
  const app = openTestApp()
  await app.say(SUBJECTS[0][0], SUBJECTS[1][0], SUBJECTS[0][1])
  await app.wait(0)
  expect(app.query("SELECT rowid FROM message_text WHERE message_text MATCH 'baking'")).toEqual([{ rowid: 1 }])
  const nearest = app.query(`SELECT rowid FROM message_vectors
    WHERE embedding MATCH vec_int8((SELECT embedding FROM message_vectors WHERE rowid = 1)) AND k = 2`)
  expect(nearest).toEqual([{ rowid: 1 }, { rowid: 5 }])
})

test.each([
  ["1, 0, 'robot', 'done'", /CHECK/],
  ["1, 0, 'user', 'queued'", /CHECK/],
  ["9, 0, 'user', 'done'", /FOREIGN KEY/],
])('a message (%s) breaks a constraint', (values, error) => {
  const db = openDatabase(IN_MEMORY)
  onTestFinished(() => db.close())
  db.exec('INSERT INTO conversations (created_at) VALUES (0)')
  const columns = 'conversation_id, position, role, state, language, timestamp, metadata, content'
  expect(() => db.exec(`INSERT INTO messages (${columns}) VALUES (${values}, 'en', 0, '{}', 'hello')`)).toThrow(error)
})

test('a stored vector keeps its direction', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 384, maxLength: 384 }), (numbers) => {
      const vector = Float32Array.from(numbers, (value) => value / Math.hypot(...numbers))
      expect(dot(unpackVector(packVector(vector)), vector)).toBeGreaterThan(0.999)
    }),
    { seed: 5 },
  )
})

test('a database of format 2 opens whole, and its talk is found', async () => {
  const dataDir = temporaryFolder()
  const path = join(dataDir, 'linden.db')
  writeFileSync(path, gunzipSync(readFileSync('tests/storage/fixtures/format-2.db.gz')))
  const app = openTestApp({ dataDir, chat: null })
  expect(app.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
  expect(app.query('PRAGMA foreign_key_check')).toEqual([])
  expect(app.messages()).toHaveLength(14)
  expect(app.cards().map(({ category }) => category)).toEqual(expect.arrayContaining(['regular', 'function', 'meta']))
  expect(app.state().questions).toMatchObject([{ tool: 'reminders' }])
  expect((await app.say('What is my dog called?')).notes).toEqual([expect.stringContaining('Pepper')])
  expect((await app.say('What is on my shopping list?')).text).toMatch(/milk/i)
})
