import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readerFor } from '../../src/main/exchange/readers.ts'
import { writerFor } from '../../src/main/exchange/writers.ts'
import { MINUTE, openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { seedThings } from '../support/things.ts'

const NOTHING = { conversations: 0, messages: 0, things: 0 }
const DANGER = 'I have fallen and cannot get up'
const LINES = [
  DANGER,
  'My dog is called Bramble',
  'Add milk to my shopping list',
  'Remind me to water the roses',
  'How do I make the text bigger?',
  'Please call me Peg',
  'Min syster bor i Västerås',
]

function exported(app, name = 'all.json') {
  const path = join(temporaryFolder(), name)
  app.export(path, writerFor(path))
  return path
}

function contentsOf(app) {
  return { ...JSON.parse(readFileSync(exported(app), 'utf8')), exportedAt: undefined }
}

async function importInto(app, path, options = {}) {
  const { archive, things } = await readerFor(path)(path, 0)
  return (await app.import([], { archives: [archive], things: [things], ...options })).added
}

const ROWS = [
  `SELECT role, content, timestamp, language, category, is_forgotten, metadata ->> 'speaker' FROM messages ORDER BY 3, 2, 4, 5, 6, 7, 1`,
  `SELECT start_index, end_index, category, metadata ->> 'intent' FROM beats ORDER BY timestamp, 1, 2, 3, 4`,
  'SELECT name FROM speakers ORDER BY name',
  'SELECT kind, value FROM preferences ORDER BY kind',
  ...['reminders', 'events', 'items', 'contacts', 'notes', 'bills', 'drafts'].map(
    (kind) => `SELECT fields FROM ${kind}`,
  ),
]

test('an export gives the same data in an empty folder, and adds nothing where that data is', async () => {
  const text = fc.oneof(fc.constantFrom(...LINES), fc.string({ unit: 'grapheme', minLength: 1 }))
  const step = fc.oneof(
    { weight: 4, arbitrary: text.map((line) => (app) => app.say(line)) },
    fc.constant((app) => app.run('conversation.start', {})),
    fc.constant((app) => app.run('message.forget', { messageId: app.messages().at(-2)?.id ?? 1 })),
    text.map((content) => (app) => app.import([{ messages: [{ role: 'user', speaker: 'Ann', content }] }])),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 10 }), async (steps) => {
      const dataDir = temporaryFolder()
      seedThings(dataDir)
      const [hers, empty] = [{ dataDir }, {}].map((options) => openTestApp({ ...options, now: Date.now() }))
      for (const take of steps) await take(hers)
      const path = exported(hers)
      expect(await importInto(empty, path, { isPreview: true })).toEqual(await importInto(empty, path))
      expect(contentsOf(empty)).toEqual(contentsOf(hers))
      expect(ROWS.map(empty.query)).toEqual(ROWS.map(hers.query))
      for (const app of [hers, empty]) expect(await importInto(app, path)).toEqual(NOTHING)
      expect(empty.errors).toEqual([])
    }),
    { seed: 9, numRuns: 10, endOnFailure: true },
  )
}, 60_000)

test('no tool runs, no question waits, and what was private or forgotten stays so', async () => {
  const [hers, empty] = [openTestApp(), openTestApp()]
  await hers.say('My dog is called Bramble')
  expect(hers.run('message.forget', { messageId: hers.messages()[0].id }).ok).toBe(true)
  await hers.say(DANGER, 'Add milk to my shopping list', 'Remind me to water the roses')
  expect(hers.query("SELECT 1 FROM pending_tasks WHERE status = 'needs-detail'")).toHaveLength(1)
  await importInto(empty, exported(hers))
  await empty.wait(MINUTE)
  expect(empty.query('SELECT id FROM tool_calls UNION SELECT id FROM pending_tasks')).toEqual([])
  expect(empty.query('SELECT 1 FROM items')).toHaveLength(1)
  expect(empty.cards().map(({ isUnfinished }) => isUnfinished)).toEqual([false, false, false, false])
  const shown = JSON.stringify(['summaries', 'key_points'].map((table) => empty.query(`SELECT * FROM ${table}`)))
  expect(shown).not.toMatch(/Bramble|fallen/)
})

test('a later export adds only what is new, and an earlier one brings no second reminder', async () => {
  const [hers, other] = [openTestApp(), openTestApp()]
  await hers.say('Remind me to feed the cat every day at 11 am', 'yes')
  const early = exported(hers)
  expect(await importInto(other, early)).toMatchObject({ things: 1 })
  await hers.say('My dog is called Bramble')
  await hers.wait(90 * MINUTE)
  const late = exported(hers)
  expect(await importInto(other, late)).toEqual({ conversations: 1, messages: 2, things: 0 })
  expect(await importInto(other, late)).toEqual(NOTHING)
  expect(await importInto(hers, early)).toEqual(NOTHING)
})

test('a topic that she has named keeps its name', async () => {
  const [hers, empty] = [openTestApp(), openTestApp()]
  const topics = async (app) => {
    app.run('topics.open', { place: { count: 12 } })
    await app.wait(1)
    return app.state().topics.all.rows
  }
  await hers.say('My roses have greenfly')
  hers.run('topic.rename', { topicId: (await topics(hers))[0].id, label: 'My allotment' })
  await importInto(empty, exported(hers))
  expect(await topics(empty)).toMatchObject([{ label: 'My allotment' }])
})

test.each([
  ['a newer Linden wrote it', (text) => text.replace('"version":1', '"version":2')],
  ['the file is cut short', (text) => text.slice(0, -4)],
  ['things.items', (text) => text.replace('"items":[]', '"items":[{}]')],
])('an export is refused with the cause: %s', async (cause, change) => {
  const app = openTestApp()
  const path = exported(app)
  writeFileSync(path, change(readFileSync(path, 'utf8')))
  await expect(importInto(app, path)).rejects.toThrow(cause)
})

test('the page is in her language, shows marks as text, and folds away what is private', async () => {
  const dataDir = temporaryFolder()
  seedThings(dataDir)
  const app = openTestApp({ dataDir, settings: { language: 'sv' } })
  await app.import([{ messages: [{ role: 'user', speaker: '<i>Ann', content: '<img src="a.png"> & <script>' }] }])
  await app.say(DANGER)
  const page = readFileSync(exported(app, 'all.html'), 'utf8')
  expect(page).toMatch(/<html lang="sv">.*Inköpslista.*07700 900123.*Samtal/s)
  expect(page).toContain('&#60;img src=&#34;a.png&#34;&#62; &#38; &#60;script&#62;')
  expect(page).not.toMatch(/<(img|script|i|link)\b|href="[^#]/)
  expect(page).toMatch(new RegExp(`<details>.*${DANGER}.*999.*</details>`, 's'))
})
