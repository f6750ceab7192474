import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { SUBJECTS, TASK } from '../support/talk.ts'

const [CAKE, ROSES] = SUBJECTS
const TULIPS = ['I planted tulip bulbs in the garden', 'When do tulips flower?']
const VIKINGS = ['Where did the Vikings come from?', 'Why did the Vikings raid the monasteries?']
const NORSEMEN = ['Did the Norsemen settle in York?', 'Which gods did the Norsemen believe in?']
const MOON = ['How far away is the moon?', 'Why does the moon have craters?']

const transcriptOf = (lines, index) => ({
  id: index,
  messages: lines.flatMap((content) => [
    { role: 'user', content, timestamp: MORNING - (100 - index) * 60 * MINUTE },
    { role: 'assistant', content: 'Mm.' },
  ]),
})

function open(app, place = {}) {
  app.run('topics.open', { place: { count: 12, ...place } })
  return app.state().topics
}

async function sorted(app) {
  open(app)
  do await app.wait(0)
  while (app.state().topics.isSorting)
  return app.state().topics.all.rows
}

async function appWith(conversations, options) {
  const app = openTestApp(options)
  await app.import(conversations.map(transcriptOf))
  return { app, topics: await sorted(app) }
}

const conversationsIn = (app, { id }) => open(app, { topicId: id }).topic.conversations.rows
const sizes = (topics) => topics.map(({ label, conversationCount }) => [label, conversationCount])

test('conversations are gathered by what they are about, latest first, with related ones', async () => {
  const { app, topics } = await appWith([CAKE, ROSES, VIKINGS, TULIPS, NORSEMEN, MOON])
  expect(sizes(topics)).toEqual([
    ['The moon', 1],
    [expect.stringMatching(/norsemen/i), 2],
    ['Garden and plants', 2],
    ['Food and cooking', 1],
  ])
  const [norsemen, vikings] = conversationsIn(app, topics[1])
  expect(open(app, { conversationId: norsemen.id }).conversation.related).toEqual([vikings])
  app.run('topics.open', { place: null })
  expect(app.state().topics).toBeNull()
})

test('Swedish conversations are gathered by their words, not for being Swedish', async () => {
  const { topics } = await appWith(
    [
      ['Varför reste vikingarna runstenar?', 'Hur ristade vikingarna sina runstenar?'],
      ['Hur långt bort är månen?', 'Varför har månen kratrar?'],
      ['Vi såg en runsten från vikingarna', 'Vad brukar det stå på en runsten?'],
    ],
    { settings: { language: 'sv' } },
  )
  expect(sizes(topics)).toEqual([
    [expect.stringMatching(/viking|runsten/i), 2],
    ['Om månen', 1],
  ])
})

test('whatever comes later, a label of two to five words stays, and so do its conversations', async () => {
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray([CAKE, TULIPS, VIKINGS, NORSEMEN, MOON], { minLength: 3 }), async (all) => {
      const app = openTestApp()
      const placed = []
      for (const [index, lines] of all.entries()) {
        await app.import([transcriptOf(lines, index)])
        const now = (await sorted(app)).flatMap((topic) =>
          conversationsIn(app, topic).map(({ id }) => [id, topic.label]),
        )
        expect(now).toEqual(expect.arrayContaining(placed))
        for (const [, label] of now) expect(label).toMatch(/^\S+( \S+){1,4}$/)
        placed.push(...now)
      }
    }),
    { seed: 1, numRuns: 3 },
  )
})

test('the conversation in hand settles, unless she has moved it, and danger names no topic', async () => {
  const app = openTestApp()
  await app.say('I have fallen in the garden and I cannot get up')
  expect(sizes(await sorted(app))).toEqual([['Other conversations', 1]])
  await app.wait(40 * MINUTE)
  await app.say(...TULIPS)
  const [garden] = await sorted(app)
  expect(garden.label).toBe('Garden and plants')

  app.run('conversation.move', { conversationId: conversationsIn(app, garden)[0].id, to: 'My spring' })
  await app.say(...CAKE)
  expect(sizes(await sorted(app))).toEqual([['My spring', 1]])
})

test('a renamed topic keeps gathering, and what she talks about most is told only when asked for', async () => {
  const { app, topics } = await appWith([ROSES])
  expect(app.run('topic.rename', { topicId: topics[0].id, label: ' ' }).refusal).toBe('invalid')
  app.run('topic.rename', { topicId: topics[0].id, label: 'My allotment' })
  await app.import([transcriptOf(TULIPS, 5)])
  expect(open(app).overview).toBeNull()
  app.run('topics.overview', { isShown: true })
  expect(open(app).overview).toBe('You talk most about “My allotment” (2 conversations).')
})

test('a deleted conversation leaves no word on the disk, and her saved things stay', async () => {
  const app = openTestApp()
  await app.say('Add milk to my shopping list', 'My neighbour Zebedee grows roses in his garden', ...ROSES, TASK)
  const [topic] = await sorted(app)
  const conversationId = conversationsIn(app, topic)[0].id
  expect(open(app, { conversationId }).conversation.hasOpenTask).toBe(true)
  expect(app.run('conversation.delete', { conversationId })).toEqual({ ok: true })

  expect(app.state()).toMatchObject({ questions: [], keyPoints: [], topics: { all: { rows: [] } } })
  for (const file of readdirSync(app.dataDir).filter((name) => /\.db(-wal)?$/.test(name)))
    expect(readFileSync(join(app.dataDir, file), 'latin1')).not.toMatch(/zebede/i)
  for (const table of ['messages', 'message_vectors', 'beats', 'summaries', 'tool_calls', 'pending_tasks', 'topics'])
    expect(app.query(`SELECT 1 FROM ${table}`), table).toEqual([])
  expect(app.query('SELECT 1 FROM items')).toHaveLength(1)
  expect((await app.say(CAKE[0])).state).toBe('done')
  expect(app.errors).toEqual([])
})

test('deleting a topic while a reply is being written ends the reply, and she can go on', async () => {
  const { app } = await appWith([TULIPS, CAKE])
  const { answer } = app.chat
  app.chat.answer = null
  await app.say(ROSES[0], ROSES[1])
  const [{ id: topicId }] = await sorted(app)
  expect(app.run('topic.delete', { topicId, conversationCount: 1 }).ok).toBe(false)
  expect(app.run('topic.delete', { topicId, conversationCount: 2 }).ok).toBe(true)
  await app.settle()

  expect(app.messages()).toEqual([])
  expect(sizes(await sorted(app))).toEqual([['Food and cooking', 1]])
  expect(app.query('SELECT 1 FROM message_vectors')).toHaveLength(CAKE.length * 2)
  app.chat.answer = answer
  expect((await app.say(MOON[0])).state).toBe('done')
  expect(app.errors).toEqual([])
})

test('an import is under no topic until all of it is in', async () => {
  const app = openTestApp()
  const seen = []
  await app.import([CAKE, ROSES].map(transcriptOf), { onProgress: () => seen.push(...open(app).all.rows) })
  expect(seen).toEqual([])
  expect(await sorted(app)).toHaveLength(2)
})

test('a conversation’s card shows its stored summary, and the topic keeps its name', async () => {
  const { app, topics } = await appWith([MOON])
  const [{ id }] = conversationsIn(app, topics[0])
  app.query(
    `REPLACE INTO conversation_summaries (conversation_id, source_hash, l3, l4)
     VALUES (${id}, '', 'You asked about the moon.', 'Craters on the moon') RETURNING 1`,
  )
  expect(open(app, { topicId: topics[0].id }).topic).toMatchObject({
    label: topics[0].label,
    conversations: { rows: [{ title: 'Craters on the moon', summary: 'You asked about the moon.' }] },
  })
})
