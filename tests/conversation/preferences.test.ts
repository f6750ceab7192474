import { expect, test } from 'vitest'
import { openTestApp } from '../support/app.ts'
import { HELP, SUBJECTS } from '../support/talk.ts'

const QUESTION = SUBJECTS[1][2]

test('her name is acknowledged, then used in greetings, answers and the prompt, also after a restart', async () => {
  const first = openTestApp()
  expect((await first.say('Call me Edie')).text).toMatch(/^I will call you Edie\./)
  first.close()
  const app = openTestApp({ dataDir: first.dataDir })
  app.run('conversation.start', {})
  expect((await app.say('Hello')).text).toMatch(/^Hello Edie,/)
  expect((await app.say('what is my name')).text).toBe('You like to be called Edie.')
  await app.say(QUESTION)
  expect(JSON.stringify(app.chat.prompts.at(-1))).toContain('My name is Edie.')
})

test('a name said among other things is kept, and the rest is answered', async () => {
  const app = openTestApp()
  expect((await app.say('My name is Edith and I grow roses in my garden')).text).toBe(app.chat.answer())
  expect(app.state().preferences.name).toBe('Edith')
})

test('a name in a letter is not hers', async () => {
  const app = openTestApp()
  app.run('message.send', { key: 'letter', text: 'Hello. My name is Gordon.', isLetter: true })
  await app.settle()
  expect(app.state().preferences.name).toBeNull()
})

test('a preference goes when its message is forgotten, unless she has set it herself', async () => {
  const app = openTestApp()
  await app.say('My name is Edith', 'Keep it shorter')
  const { sources } = app.state().preferences
  app.run('preferences.change', { wantsShorter: true })
  for (const messageId of Object.values(sources)) app.run('message.forget', { messageId })
  expect(app.state().preferences).toMatchObject({ name: null, wantsShorter: true })
})

test('a preference goes when its conversation is deleted', async () => {
  const app = openTestApp()
  await app.say('My name is Edith')
  app.run('conversation.start', {})
  app.query('DELETE FROM conversations WHERE id = 1 RETURNING id')
  expect(app.query('SELECT * FROM preferences')).toEqual([])
})

test('a name that is no name is refused, and the old one stays', () => {
  const app = openTestApp()
  app.run('preferences.change', { name: ' Edith ' })
  for (const name of ['', '<b>', 'Edith\nBrown', 'E'.repeat(41)])
    expect(app.run('preferences.change', { name })).toEqual({ ok: false, refusal: 'invalid' })
  expect(app.state().preferences.name).toBe('Edith')
})

test('answers are shorter when she asks, and as before when she asks again', async () => {
  const app = openTestApp()
  const sentences = ['roses', 'shrubs', 'hedges', 'vines'].map(
    (plant) => `Most ${plant} are best pruned in the early part of spring.`,
  )
  app.chat.answer = () => sentences.join(' ')
  expect((await app.say(QUESTION, 'Too long')).text).toMatch(/^I will keep my answers shorter/)
  expect((await app.say(QUESTION)).text).toBe(sentences.slice(0, 2).join(' '))
  expect((await app.say('Longer answers please', QUESTION)).text).toBe(sentences.join(' '))
})

test('opening cards often is noticed, and her own answer stands over it', async () => {
  const app = openTestApp()
  for (let count = 0; count < 5; count++) {
    await app.say(HELP)
    app.run('conversation.start', {})
  }
  expect(app.state().preferences.opensCardsOften).toBe(false)
  for (const { id } of app.cards()) app.run('card.open', { cardId: id })
  expect(app.state().preferences.opensCardsOften).toBe(true)
  app.run('preferences.change', { opensCardsOften: false })
  expect(app.state().preferences.opensCardsOften).toBe(false)
})

async function withUnansweredQuestion() {
  const app = openTestApp()
  const { answer } = app.chat
  app.chat.answer = null
  await app.say(QUESTION)
  app.chat.current.fail(new Error('The model gave up.'))
  await app.settle()
  app.chat.answer = answer
  app.run('conversation.start', {})
  return app
}

test('an unanswered question is offered by name in the next conversation, and in no later one', async () => {
  const app = await withUnansweredQuestion()
  expect(app.state().unfinished.title).toMatch(/roses/i)
  await app.say(HELP)
  expect(app.state().unfinished).toBeNull()
  app.run('conversation.start', {})
  expect(app.state().unfinished).toBeNull()
})

test('Continue answers the offered question', async () => {
  const app = await withUnansweredQuestion()
  app.run('card.continue', { cardId: app.state().unfinished.id })
  await app.settle()
  expect(app.messages().map(({ text }) => text)).toEqual([QUESTION, app.chat.answer()])
})

test('a task that still asks its question is not offered as well', async () => {
  const app = openTestApp()
  await app.say('Remind me to ring the dentist')
  app.run('conversation.start', {})
  expect(app.state()).toMatchObject({ questions: [{ tool: 'reminders' }], unfinished: null })
})
