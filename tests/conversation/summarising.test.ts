import { expect, test } from 'vitest'
import { MINUTE, openTestApp } from '../support/app.ts'
import { HELP, SUBJECTS } from '../support/talk.ts'

const [CAKE, ROSES] = SUBJECTS
const stored = (app) => ({
  cards: app.query('SELECT title, l1_summary AS l1, l2_summary AS l2 FROM summaries ORDER BY id'),
  conversations: app.query('SELECT l3, l4 FROM conversation_summaries'),
})

function countingJobs(app, write = () => '') {
  const jobs = []
  app.chat.title = (prompt) => write(jobs.push(prompt))
  return jobs
}

test('a card and its conversation are summed up at once, before the model has had a turn', async () => {
  const app = openTestApp()
  await app.say(...CAKE, ROSES[0])
  const { cards, conversations } = stored(app)
  expect(cards[0].l1).toContain('You: My daughter Karin is coming on Sunday')
  expect(cards[0].l2).toMatch(/^Apple cake: “.*”$/)
  expect(conversations).toEqual([
    { l3: expect.stringMatching(/^You and I talked about .*cake.*roses/), l4: 'Apple cake' },
  ])
})

test.each([
  ['returns nothing', () => '', false],
  ['invents', () => 'Susan is bringing 3 plum cakes.', false],
  ['throws', () => JSON.parse('out of memory'), true],
])('a model that %s leaves the quotations, and is not asked again', async (_, write, isReported) => {
  const app = openTestApp()
  const jobs = countingJobs(app, write)
  await app.say(...CAKE, ROSES[0])
  const before = stored(app)
  await app.wait(5000)
  expect(stored(app)).toEqual(before)
  expect(app.errors.length > 0).toBe(isReported)

  expect(jobs.splice(0)).not.toEqual([])
  app.run('draft.save', { text: 'and' })
  await app.wait(5000)
  expect(jobs).toEqual([])
})

test.each([true, false])('a model’s own sentence sums up a card only if it writes summaries: %s', async (writes) => {
  const sentence = 'Karin is coming on Sunday.'
  const app = openTestApp()
  Object.assign(app.chat, { writesSummaries: writes, title: () => sentence })
  await app.say(...CAKE, ROSES[0])
  await app.wait(5000)
  expect(stored(app).cards[0].l2 === sentence).toBe(writes)
})

test('typing stops the model at once, and the card gets its turn after a restart', async () => {
  const first = openTestApp()
  await first.say(...CAKE, ROSES[0])
  first.chat.title = null
  await first.wait(5000)
  first.run('draft.save', { text: 'and' })
  await first.settle()
  first.close()

  const app = openTestApp({ dataDir: first.dataDir })
  app.chat.title = () => 'Apple cake for Karin'
  await app.wait(5000)
  expect(app.cards().map(({ title }) => title)).toEqual(['Apple cake for Karin'])
})

test('what she said about danger is in no summary, and the model never reads it', async () => {
  const app = openTestApp()
  const jobs = countingJobs(app)
  await app.say('I have fallen in the scullery and cannot get up')
  await app.wait(10 * MINUTE)
  expect(stored(app)).toMatchObject({ cards: [{ l1: null, l2: null }], conversations: [] })
  expect(jobs).toEqual([])
})

test('a forgotten message leaves the title, key points and summaries', async () => {
  const app = openTestApp()
  app.chat.title = () => 'Apple cake for Karin'
  await app.say(...CAKE, ROSES[0])
  await app.wait(5000)
  app.run('message.forget', { messageId: app.messages()[0].id })
  expect(JSON.stringify([stored(app), app.state().keyPoints])).not.toContain('Karin')
})

test('a task is summed up from its stored result, and no longer once it is undone', async () => {
  const app = openTestApp()
  await app.say('Put marmalade on my shopping list', HELP)
  expect(stored(app).cards[0].l1).toMatch(/marmalade/i)
  app.run('call.undo', { callId: app.messages()[1].calls[0].id })
  await app.wait(10 * MINUTE)
  expect(stored(app).cards[0].l1).not.toMatch(/marmalade/i)
})
