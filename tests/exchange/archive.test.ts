import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readerFor } from '../../src/main/exchange/readers.ts'
import { writerFor } from '../../src/main/exchange/writers.ts'
import { KINDS } from '../../src/shared/things.ts'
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
  'What is my dog called?',
  'yes',
  'Min syster bor i Västerås',
]

function exported(app, name = 'all.json') {
  const path = join(temporaryFolder(), name)
  return app.export(path, writerFor(path))
}

async function contentsOf(app) {
  return { ...JSON.parse(readFileSync(await exported(app), 'utf8')), exportedAt: undefined }
}

async function importInto(app, path, options = {}) {
  const { archive, things } = await readerFor(path)(path, 0)
  return (await app.import([], { archives: [archive], things: [things], ...options })).added
}

const ROWS = [
  `SELECT role, content, timestamp, language, category, is_forgotten, metadata ->> 'speaker', state FROM messages ORDER BY 3, 2, 4, 5, 6, 7, 1`,
  `SELECT start_index, end_index, category, metadata ->> 'intent' FROM beats ORDER BY timestamp, 1, 2, 3, 4`,
  `SELECT kind, text, line, content FROM prompt_notes JOIN messages ON messages.id = source_message_id ORDER BY 1, 2, 3`,
  'SELECT name FROM speakers ORDER BY name',
  'SELECT kind, value FROM preferences ORDER BY kind',
  ...KINDS.map(
    (kind) => `SELECT fields FROM ${kind} WHERE fields ->> 'rangAt' IS NULL OR fields ->> 'answer' NOT NULL`,
  ),
]

async function cutShort(app, end) {
  const { answer } = app.chat
  app.chat.answer = null
  await app.say('Tell me a story about the sea')
  app.chat.current?.say('Once there was a boat. It ')
  end()
  app.chat.answer = answer
  await app.settle()
}

const LETTER =
  'Dear Mrs Lee,\n\nYour appointment is on 3 June at 10:00 at Mill Road Surgery.\n\nYours sincerely,\nDr Shah'
const STEPS = [
  ...LINES.map((line) => (app) => app.say(line)),
  (app) => app.run('message.send', { key: randomUUID(), text: LETTER, isLetter: true }) && app.settle(),
  (app) => app.run('conversation.start', {}),
  (app) => app.run('message.forget', { messageId: app.messages().at(-2)?.id ?? 1 }),
  (app) => app.run('settings.change', { address: '4 Mill Road', helperName: 'Karin', textSize: 175 }),
  (app) => cutShort(app, () => app.run('reply.stop', {})),
  (app) => cutShort(app, () => app.chat.current?.fail(new Error('The model has gone'))),
]

async function expectRoundTrip(steps) {
  const dataDir = temporaryFolder()
  seedThings(dataDir)
  const [hers, empty] = [{ dataDir }, {}].map((options) => openTestApp({ ...options, now: Date.now() }))
  const ring = { text: 'tablets', kind: 'checkIn', dueAt: '2027-01-01T08:00', rangAt: '2027-01-01T08:00' }
  await hers.import([], { things: [{ rings: [{ ...ring, answer: 'taken', answeredAt: '2027-01-01T08:05' }] }] })
  for (const take of steps) await take(hers)
  const path = await exported(hers)
  expect(await importInto(empty, path, { isPreview: true })).toEqual(await importInto(empty, path))
  expect(await contentsOf(empty)).toEqual(await contentsOf(hers))
  expect(ROWS.map(empty.query)).toEqual(ROWS.map(hers.query))
  for (const app of [hers, empty]) expect(await importInto(app, path)).toEqual(NOTHING)
  expect(empty.errors).toEqual([])
  return contentsOf(empty)
}

test('an export gives the same data in an empty folder, and adds nothing where that data is', async () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 })
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...STEPS) },
    text.map((line) => (app) => app.say(line)),
    text.map((content) => (app) => app.import([{ messages: [{ role: 'user', speaker: 'Ann', content }] }])),
  )
  const property = fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 10 }), async (steps) => {
    await expectRoundTrip(steps)
  })
  await fc.assert(property, { seed: 9, numRuns: 10, endOnFailure: true })
}, 60_000)

test('every kind of thing and message comes back', async () => {
  const { things, conversations } = await expectRoundTrip([...STEPS, (app) => app.say('What is my dog called?')])
  expect(KINDS.filter((kind) => things[kind].length === 0)).toEqual([])
  const messages = conversations.flatMap((conversation) => conversation.messages)
  expect(messages.flatMap(({ cutShort }) => cutShort ?? [])).toEqual(['stopped', 'interrupted'])
  const marks = ['safety', 'numbers', 'isTaskReply', 'isLetter', 'isFromMemory', 'recalled', 'isForgotten']
  expect(marks.filter((mark) => !messages.some((message) => message[mark]))).toEqual([])
})

test('exports of a conversation as it grew, imported in turn, give what the last one gives', async () => {
  const [hers, other] = [openTestApp(), openTestApp()]
  const paths = []
  for (const line of ['My roses have greenfly', 'Should I spray them?', 'Remind me to spray', 'at 5 pm', DANGER]) {
    await hers.say(line)
    paths.push(await exported(hers))
  }
  for (const path of [...paths, ...paths]) await importInto(other, path)
  expect((await contentsOf(other)).conversations).toEqual((await contentsOf(hers)).conversations)
  expect(ROWS.slice(0, 2).map(other.query)).toEqual(ROWS.slice(0, 2).map(hers.query))
})

test('a conversation that went on differently here repeats nothing, and a stopped import adds nothing to it', async () => {
  const [hers, other] = [openTestApp(), openTestApp()]
  await hers.say('My roses have greenfly')
  await importInto(other, await exported(hers))
  await hers.say('Should I spray them?')
  const path = await exported(hers)
  const stop = new AbortController()
  const onProgress = (share) => share === 1 && stop.abort()
  await expect(importInto(other, path, { signal: stop.signal, onProgress })).rejects.toThrow()
  expect(other.query('SELECT id FROM messages')).toHaveLength(2)

  writeFileSync(path, readFileSync(path, 'utf8').replace('spray them', 'wash them'))
  expect(await importInto(hers, path)).toEqual({ conversations: 1, messages: 2, things: 0 })
  expect(await importInto(hers, path)).toEqual(NOTHING)
})

test('forgetting a message reaches an imported reply that quotes it, before the import or after', async () => {
  const hers = openTestApp()
  await hers.say('My dog is called Bramble')
  const early = await exported(hers)
  hers.run('conversation.start', {})
  hers.chat.answer = () => 'Your dog is called Bramble.'
  await hers.say('What is my dog called?')
  for (const isBefore of [true, false]) {
    const other = openTestApp()
    await importInto(other, early)
    const forget = () =>
      other.run('message.forget', { messageId: other.query('SELECT min(id) AS id FROM messages')[0].id })
    if (isBefore) forget()
    await importInto(other, await exported(hers))
    if (!isBefore) forget()
    expect(other.query("SELECT is_forgotten AS gone FROM messages WHERE content LIKE '%Bramble%'")).toEqual([
      { gone: 1 },
      { gone: 1 },
    ])
  }
})

test('her settings are taken where the folder has chosen none, and an export without any still imports', async () => {
  const [hers, other] = [openTestApp({ settings: { language: 'sv' } }), openTestApp()]
  hers.run('settings.change', { address: 'Storgatan 1', helperName: 'Karin', helperPhone: '0701', textSize: 200 })
  other.run('settings.change', { helperName: 'Tom', textSize: 125 })
  const path = await exported(hers)
  await importInto(other, path)
  const { helperPhone, ...settings } = other.state().settings
  expect(settings).toMatchObject({ address: 'Storgatan 1', language: 'sv', helperName: 'Tom', textSize: 125 })
  expect(helperPhone).toBeUndefined()
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), settings: undefined }))
  expect(await importInto(other, path)).toEqual(NOTHING)
})

test('no tool runs, no question waits, and what was private or forgotten stays so', async () => {
  const [hers, empty] = [openTestApp(), openTestApp()]
  await hers.say('My dog is called Bramble')
  expect(hers.run('message.forget', { messageId: hers.messages()[0].id }).ok).toBe(true)
  await hers.say(DANGER, 'Add milk to my shopping list', 'Remind me to water the roses')
  expect(hers.query("SELECT 1 FROM pending_tasks WHERE status = 'needs-detail'")).toHaveLength(1)
  await importInto(empty, await exported(hers))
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
  const early = await exported(hers)
  expect(await importInto(other, early)).toMatchObject({ things: 1 })
  await hers.say('My dog is called Bramble')
  await hers.wait(90 * MINUTE)
  const late = await exported(hers)
  expect(await importInto(other, late)).toEqual({ conversations: 0, messages: 2, things: 0 })
  expect(await importInto(other, late)).toEqual(NOTHING)
  expect(await importInto(hers, early)).toEqual(NOTHING)
})

test('a conversation that is too long to be read at once is written whole', async () => {
  const app = openTestApp({ models: { embedder: { id: 'none', embed: async () => null } } })
  const said = Array.from({ length: 400 }, (_, index) => `Heron number ${index}`)
  await app.import([{ messages: said.map((content) => ({ role: 'user', content })) }])
  const [{ messages }] = (await contentsOf(app)).conversations
  expect(messages.map(({ text }) => text)).toEqual(said)
  const starts = app.query('SELECT start_index FROM beats ORDER BY 1').map((beat) => beat.start_index)
  expect([...messages.keys()].filter((index) => messages[index].opens)).toEqual(starts)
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
  await importInto(empty, await exported(hers))
  expect(await topics(empty)).toMatchObject([{ label: 'My allotment' }])
})

test.each([
  ['a newer Linden wrote it', (text) => text.replace('"version":1', '"version":2')],
  ['the file is cut short', (text) => text.slice(0, -4)],
  ['things.items', (text) => text.replace('"items":[]', '"items":[{}]')],
])('an export is refused with the cause: %s', async (cause, change) => {
  const app = openTestApp()
  const path = await exported(app)
  writeFileSync(path, change(readFileSync(path, 'utf8')))
  await expect(importInto(app, path)).rejects.toThrow(cause)
})

test('the page is in her language, shows marks as text, and folds away what is private', async () => {
  const dataDir = temporaryFolder()
  seedThings(dataDir)
  const app = openTestApp({ dataDir, settings: { language: 'sv' } })
  await app.import([{ messages: [{ role: 'user', speaker: '<i>Ann', content: '<img src="a.png"> & <script>' }] }])
  await app.say(DANGER)
  const page = readFileSync(await exported(app, 'all.html'), 'utf8')
  expect(page).toMatch(/<html lang="sv">.*Inköpslista.*07700 900123.*Samtal/s)
  expect(page).toContain('&#60;img src=&#34;a.png&#34;&#62; &#38; &#60;script&#62;')
  expect(page).not.toMatch(/<(img|script|i|link)\b|href="[^#]/)
  expect(page).toMatch(new RegExp(`<details>.*${DANGER}.*999.*</details>`, 's'))
})
