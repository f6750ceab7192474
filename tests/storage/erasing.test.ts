import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { finderInThread } from '../../src/main/memory/search/thread.ts'
import { openForReading } from '../../src/main/storage/database.ts'
import { deletionMessages } from '../../src/shared/messages/deletion.ts'
import { MINUTE, openTestApp } from '../support/app.ts'
import { filesHolding } from '../support/traces.ts'
import { scriptedChat } from '../support/scripted-chat.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'

const MARKER = 'quixwomb'
const FACT = 'My dog is called Quixwomb and Quixwomb loves the beach'
const { emptied } = deletionMessages.en

const texts = (app) => app.messages().map(({ text }) => text)
const idOf = (app, text) => app.query(`SELECT id FROM messages WHERE content = '${text}'`)[0].id

function remove(app, messageId) {
  app.run('deletion.ask', { messageId })
  return app.run('deletion.confirm', { messageId })
}

/** Its model repeats the marker whenever the prompt has it, in replies and titles. */
function openParrot(options) {
  const chat = scriptedChat({ contextSize: 1200 })
  const knows = (prompt) => JSON.stringify(prompt).toLowerCase().includes(MARKER)
  chat.answer = (prompt) => (knows(prompt) ? 'Your dog is called Quixwomb.' : 'That is worth knowing about.')
  chat.title = (prompt) => (knows(prompt) ? 'Dog Quixwomb' : '')
  return openTestApp({ chat, ...options })
}

/** Takes the marker into titles, summaries, a topic, recall and a tool call, whose note she then undoes. */
async function spreadMarker(app) {
  await app.say(FACT, ...SUBJECTS.flat(), HELP)
  const { calls } = await app.say('Make a note that Quixwomb needs his worming tablet')
  app.run('call.undo', { callId: calls[0].id })
  app.run('conversation.start', {})
  await app.say('What is my dog called?', 'He has such soft ears')
  await app.wait(10 * MINUTE)
  app.run('topics.open', { place: { count: 12 } })
  for (const table of ['summaries', 'key_points', 'conversation_summaries', 'prompt_notes', 'tool_calls'])
    expect(JSON.stringify(app.query(`SELECT * FROM ${table}`)).toLowerCase(), table).toContain(MARKER)
}

function expectNoTrace(app) {
  expect(filesHolding(app.dataDir, MARKER)).toEqual([])
  expect(JSON.stringify(app.state()).toLowerCase()).not.toContain(MARKER)
  expect(app.errors).toEqual([])
}

test.each([false, true])(
  'a word from deleted messages is in no byte of the folder (forgotten first: %s)',
  async (isForgotten) => {
    const app = openParrot()
    await spreadMarker(app)
    if (isForgotten) app.run('message.forget', { messageId: 1 })
    remove(app, idOf(app, 'Make a note that Quixwomb needs his worming tablet'))
    remove(app, idOf(app, FACT))
    expectNoTrace(app)
    expect(texts(app)).toEqual(['What is my dog called?', emptied, 'He has such soft ears', emptied])

    expect(await app.say('He likes a long walk by the river')).toMatchObject({ text: 'That is worth knowing about.' })
  },
)

test('a word from a deleted conversation is in no byte of the folder, though another conversation quoted it', async () => {
  const app = openParrot()
  await spreadMarker(app)
  expect(app.run('conversation.delete', { conversationId: 1 })).toEqual({ ok: true })
  expectNoTrace(app)
  expect(texts(app)).toContain('He has such soft ears')
})

test('a search that is under way keeps the deleted word only until it ends', async () => {
  const app = openParrot({ openFinder: finderInThread })
  await app.say(FACT)
  await expect.poll(() => texts(app).at(-1), { timeout: 20_000 }).toBe('Your dog is called Quixwomb.')
  const reader = openForReading({ path: join(app.dataDir, 'linden.db'), key: null })
  onTestFinished(() => reader.close())
  const rows = reader.prepare('SELECT id FROM messages').iterate()
  rows.next()

  const search = app.search(MARKER, 5)
  expect(remove(app, 1)).toEqual({ ok: true })
  await search
  rows.return()
  await app.wait(1000)
  expectNoTrace(app)
  expect((await app.search('quixwom', 5)).messages).toEqual([])
})

test('a topic that was named from a deleted conversation gets another name', async () => {
  const app = openTestApp()
  await app.say('Quixwomb accordion is hard to play. The Quixwomb accordion has stiff bellows', 'The bellows leak air')
  app.run('topics.open', { place: { count: 12 } })
  app.run('conversation.start', {})
  await app.say('My accordion is hard to play, as the bellows are stiff', 'The accordion bellows leak')
  app.run('topics.open', { place: { count: 12 } })
  expect(app.state().topics.all.rows).toMatchObject([
    { label: expect.stringMatching(/quixwomb/i), conversationCount: 2 },
  ])
  app.run('conversation.delete', { conversationId: 1 })
  expectNoTrace(app)
})

test('she is shown every step of a task, and what it saved stays', async () => {
  const app = openTestApp()
  await app.say('Remind me to ring the vet', 'Tomorrow at ten', 'Yes', SUBJECTS[0][0])
  app.run('deletion.ask', { messageId: 4 })
  expect(app.state().deletion.messages.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6])
  app.run('deletion.confirm', { messageId: 4 })
  expect(texts(app)).toEqual([SUBJECTS[0][0], 'That is worth knowing about.'])
  expect(app.query('SELECT id FROM tool_calls UNION SELECT id FROM pending_tasks')).toEqual([])
  expect(app.query('SELECT id FROM reminders')).toHaveLength(1)
})

test('a waiting task goes with its request, also from the reply that asked about it again', async () => {
  const app = openTestApp()
  await app.say('Remind me tomorrow at ten to ring Quixwomb', 'Remind me to post the letter')
  expect((await app.say('Cancel')).text).toContain('Quixwomb')
  app.run('deletion.ask', { messageId: 1 })
  expect(app.state().deletion).toMatchObject({ hasOpenTask: true, echoes: [{ id: 6 }] })
  app.run('deletion.confirm', { messageId: 1 })
  expectNoTrace(app)
})

test('a name goes with the message that gave it', async () => {
  const app = openTestApp()
  await app.say('Call me Quixwomb', 'What is my name?')
  remove(app, 1)
  expectNoTrace(app)
})

test('her yes deletes nothing that she was not shown', async () => {
  const app = openParrot()
  await app.say(FACT)
  expect(app.run('deletion.confirm', { messageId: 2 })).toEqual({ ok: false, refusal: 'notFound' })
  app.run('deletion.ask', { messageId: 2 })
  await app.say('He has such soft ears')
  app.run('deletion.confirm', { messageId: 2 })
  expect(app.messages()).toHaveLength(4)
  expect(app.state().deletion).toMatchObject({ hasChanged: true, echoes: [{ id: 4 }] })
})

const LINES = [...SUBJECTS.flat(), TASK, HELP, 'Remind me to ring the vet', 'yes', 'I have chest pains']
const pick = (rows, number) => rows[number % rows.length]?.id ?? 1
const EVENTS = {
  send: (app, number) => app.send(LINES[number % LINES.length]),
  end: (app) => app.chat.current?.end(),
  words: (app) => app.chat.current?.say(' Apples keep well in a cool shed. Roses do not'),
  open: (app, number) => app.run('card.open', { cardId: pick(app.cards(), number) }),
  read: (app, number) => app.run('transcript.read', { place: { messageId: pick(app.messages(), number), offset: 5 } }),
  fresh: (app) => app.run('conversation.start', {}),
  wait: (app) => app.wait(6 * MINUTE),
  remove(app, number) {
    const ids = () => app.query('SELECT id FROM messages').map(({ id }) => id)
    const [before, messageId] = [ids(), pick(app.messages(), number)]
    if (!app.run('deletion.ask', { messageId }).ok) return
    const shown = app.state().deletion.messages.map(({ id }) => id)
    expect(app.run('deletion.confirm', { messageId })).toEqual({ ok: true })
    expect(new Set(before).difference(new Set(ids()))).toEqual(new Set([messageId, ...shown]))
    expectWhole(app)
  },
}

function expectWhole(app) {
  const faults = app.query(`
    SELECT 'position' AS fault, id FROM (SELECT *, row_number() OVER (PARTITION BY conversation_id ORDER BY position) - 1 AS row
      FROM messages WHERE position IS NOT NULL) WHERE position <> row OR (role = 'user') <> (row % 2 = 0) OR beat_id IS NULL
    UNION SELECT 'bounds', id FROM beats WHERE (start_index, end_index, end_index - start_index + 1) IS NOT
      (SELECT min(position), max(position), count(*) FROM messages WHERE beat_id = beats.id)
    UNION SELECT 'no card', id FROM beats WHERE coalesce(resumes_id, id) NOT IN (SELECT beat_id FROM summaries)
      AND id NOT IN (SELECT id FROM beats ORDER BY id DESC LIMIT 3)
    UNION SELECT "table", rowid FROM pragma_foreign_key_check`)
  expect([faults, app.errors]).toEqual([[], []])
  const { order, card } = app.state().transcript
  const shown = card
    ? `beat_id IN (SELECT id FROM beats WHERE ${card.id} IN (id, resumes_id))`
    : "state = 'queued' OR conversation_id = (SELECT conversation_id FROM desk)"
  expect(new Set(order)).toEqual(new Set(app.query(`SELECT id FROM messages WHERE ${shown}`).map(({ id }) => id)))
}

test('whichever message goes, only what was shown goes, and positions, beats, cards and the window agree', async () => {
  const names = [...Object.keys(EVENTS), 'send', 'send', 'send', 'send', 'end', 'end', 'end', 'remove']
  const events = fc.array(fc.tuple(fc.constantFrom(...names), fc.noBias(fc.nat(1000))), {
    minLength: 25,
    maxLength: 45,
  })
  await fc.assert(
    fc.asyncProperty(events, async (steps) => {
      const app = openTestApp()
      app.chat.answer = null
      for (const [name, number] of steps) {
        await EVENTS[name](app, number)
        // Sometimes the next thing happens before this one has been understood.
        if (number % 5 !== 0) await app.settle()
      }
      await app.settle()
      expectWhole(app)
      app.close()
    }),
    { seed: 4, numRuns: 15 },
  )
})
