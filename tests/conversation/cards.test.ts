import { expect, test } from 'vitest'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'

const [CAKE, ROSES, TRAINS] = SUBJECTS
const hers = (app) => app.messages().flatMap(({ role, text }) => (role === 'user' ? [text] : []))

test('key points and then cards appear as the subjects go by, and no column is taken away', async () => {
  const app = openTestApp()
  const stages = []
  for (const text of SUBJECTS.flat()) {
    await app.say(text)
    stages.push(app.state().stage)
  }
  expect([...new Set(stages)]).toEqual([1, 2, 3])
  expect(stages).toEqual(stages.toSorted())
  expect(app.cards()).toMatchObject([
    { title: expect.stringMatching(/roses/i), subject: 'garden', isNew: true },
    { title: expect.stringMatching(/cake/i), subject: 'food', isNew: true },
  ])
})

test('a card shows just its beat and loses its mark, and Back to now shows everything', async () => {
  const app = openTestApp()
  await app.say(...SUBJECTS.flat())
  app.run('card.open', { cardId: app.cards()[0].id })
  expect(hers(app)).toEqual(ROSES)
  expect(app.state().keyPoints.map(({ text }) => text)).toEqual([ROSES[0]])
  expect(app.cards().map(({ isNew }) => isNew)).toEqual([false, true])

  app.run('transcript.now', {})
  expect(hers(app)).toEqual(SUBJECTS.flat())
})

test('sending from a card returns to now, with that subject beside the message', async () => {
  const app = openTestApp()
  await app.say(...CAKE, ...ROSES)
  app.run('card.open', { cardId: app.cards()[0].id })
  await app.say('Would custard go well with it?')
  expect(app.state().transcript.card).toBeNull()
  expect(app.chat.prompts.at(-1).message).toContain('Karin is coming on Sunday')
})

test('a short visit gets its card after five quiet minutes, but not while she types', async () => {
  const app = openTestApp()
  await app.say(CAKE[0])
  await app.wait(4 * MINUTE)
  app.run('draft.save', { text: 'whi' })
  await app.wait(4 * MINUTE)
  expect(app.cards()).toHaveLength(0)
  await app.wait(MINUTE)
  expect(app.cards()).toHaveLength(1)
})

test('the quiet minutes also count while Linden is closed', async () => {
  const first = openTestApp()
  await first.say(CAKE[0])
  first.close()
  const app = openTestApp({ dataDir: first.dataDir, now: MORNING + 60 * MINUTE })
  await app.wait(0)
  expect(app.cards()).toHaveLength(1)
})

test.each([
  ['Apple cake for Karin', 'Apple cake for Karin'],
  ['Plum cake for Susan', 'Apple cake'],
])('when idle the model suggests "%s", and the card reads "%s"', async (suggested, shown) => {
  const app = openTestApp()
  app.chat.title = () => suggested
  await app.say(...CAKE, TRAINS[0])
  expect(app.cards()[0].title).toBe('Apple cake')
  await app.wait(5000)
  expect(app.cards()[0].title).toBe(shown)
})

test('tasks and help get their lines, back to back and at the very end, and can be filtered', async () => {
  const app = openTestApp()
  await app.say(CAKE[0], TASK, HELP)
  expect(app.messages().map(({ opens, closes }) => opens?.label ?? closes)).toEqual([
    null,
    null,
    'Task: Reminder',
    null,
    'App help',
    'meta',
  ])

  app.run('cards.filter', { category: 'function' })
  expect(app.cards().map(({ title }) => title)).toEqual(['Reminder. Not finished'])
})

async function withUnfinishedCard() {
  const app = openTestApp()
  app.chat.answer = null
  await app.say(CAKE[1])
  app.chat.current.fail(new Error('out of memory'))
  app.chat.answer = () => 'Bramleys are best.'
  await app.say(TASK)
  await app.say('no')
  const [card] = app.cards().filter(({ isUnfinished }) => isUnfinished)
  return { app, cardId: card.id }
}

test('Continue on an unfinished card gets her question answered, on the same card', async () => {
  const { app, cardId } = await withUnfinishedCard()
  app.run('card.continue', { cardId })
  await app.settle()
  expect(app.cards().filter(({ isUnfinished }) => isUnfinished)).toEqual([])
  app.run('card.open', { cardId })
  expect(app.messages().map(({ text }) => text)).toEqual([CAKE[1], '', CAKE[1], 'Bramleys are best.'])
})

test('Leave it takes the mark off', async () => {
  const { app, cardId } = await withUnfinishedCard()
  app.run('card.dismiss', { cardId })
  expect(app.state().cards.byId[cardId].isUnfinished).toBe(false)
})

test('a new conversation starts empty for her and the model, and the old one is a card away', async () => {
  const app = openTestApp()
  await app.say(CAKE[0])
  app.run('conversation.start', {})
  expect(app.messages()).toEqual([])
  expect(app.state().stage).toBe(3)

  await app.say(TRAINS[1])
  expect(JSON.stringify(app.chat.prompts.at(-1))).not.toContain('Karin')
  app.run('card.open', { cardId: app.cards()[0].id })
  expect(hers(app)).toEqual([CAKE[0]])
})

test('messages sent before the embedding model came get their vectors when idle', async () => {
  const first = openTestApp({ models: { embedder: { id: 'another model', embed: async () => null } } })
  await first.say(CAKE[0])
  first.close()
  const app = openTestApp({ dataDir: first.dataDir })
  await app.wait(0)
  expect(app.query('SELECT count(*) AS count FROM message_vectors')).toEqual([{ count: 2 }])
})
