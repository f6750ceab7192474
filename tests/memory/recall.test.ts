import { expect, test } from 'vitest'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { askingOf } from '../../src/main/memory/asking.ts'
import { finderAtHand, openTestApp } from '../support/app.ts'
import { scriptedChat } from '../support/scripted-chat.ts'

const DOG = 'My dog is called Pepper and she loves the beach'
const QUESTION = 'What is my dog called?'

async function afterTelling(options, ...facts) {
  const app = openTestApp(options)
  await app.say(...facts)
  app.run('conversation.start', {})
  return app
}

test.for([
  ['What is my cat called?', 'aboutHer'],
  ['Do you remember where my sister lives', 'aboutHer'],
  ['What did I tell you about the roses?', 'whatWasSaid'],
  ['What did you suggest for the stain?', 'whatLindenSaid'],
  ['What should I give my grandson?', 'fact'],
  ['How long do I boil an egg?', 'fact'],
  ['What is eating my roses?', 'fact'],
  ['When I was a girl we had no car', null],
  ['Why does my knee click?', null],
])('"%s" asks for %s', ([text, asking]) => {
  expect(askingOf(text, 'en')).toBe(asking)
})

test('something said in an earlier conversation is put before the model with its date, and shown under the reply', async () => {
  const app = await afterTelling({}, DOG)
  app.chat.answer = () => 'Your dog is called Pepper. She must be lovely.'
  const reply = await app.say(QUESTION)
  expect(app.chat.prompts.at(-1).message).toBe(`(I said, 10 March: "${DOG}")\n${QUESTION}`)
  expect(reply).toMatchObject({
    text: 'Your dog is called Pepper.',
    notes: [`You said on Wednesday 10 March: “${DOG}”`],
  })
})

test('a name or figure that the model makes up, or that she has since corrected, is never shown', async () => {
  const app = await afterTelling(
    {},
    'The window cleaner charges 12 pounds',
    'I was wrong, the window cleaner charges 15 pounds now',
    DOG,
  )
  const shown = []
  app.subscribe(() => shown.push(app.state().writing?.pieces.join('')))
  for (const [question, answer] of [
    [QUESTION, 'Your dog is called Rover.'],
    ['What does my window cleaner charge?', 'He charges 12 pounds.'],
  ]) {
    app.chat.answer = () => answer
    expect((await app.say(question)).text).toBe('This is what I have from before.')
  }
  expect(app.messages().at(-1).notes.at(-1)).toContain('15 pounds')
  expect(shown.join()).not.toMatch(/Rov|12/)
})

test('asked about something never said, Linden says so and the model is not asked', async () => {
  const app = await afterTelling({}, DOG)
  const asked = app.chat.prompts.length
  expect((await app.say('Which school did I go to?')).text).toMatch(/^I can’t find that you have told me/)
  expect((await app.say('What is my cat called?')).text).toMatch(/^I (can’t find|am not sure) that you have told me/)
  expect(app.chat.prompts).toHaveLength(asked)
})

test('with no chat model, and in Swedish, her own words are quoted', async () => {
  const app = await afterTelling(
    { chat: null, settings: { language: 'sv' } },
    'Min granne Gunvor var inne på kaffe i förmiddags',
  )
  expect((await app.say('Vad heter min granne?')).notes).toEqual([expect.stringContaining('Gunvor')])
})

test('something said in passing never answers whether she has taken her tablets', async () => {
  const app = await afterTelling({}, 'I always take my tablets with my porridge')
  expect((await app.say('Did I take my tablets?')).notes).toEqual([])
})

test('what she has had forgotten is in no later prompt, nor is the answer that repeated it', async () => {
  const app = openTestApp()
  app.chat.answer = () => 'Pepper is her name.'
  await app.say(DOG)
  const reply = await app.say(QUESTION)
  app.run('reply.explain', { replyId: reply.id })
  app.run('message.forget', { messageId: app.state().explanation.sources[0].messageId })

  expect((await app.say(QUESTION)).text).toMatch(/^I can’t find/)
  await app.say('How do I make a good gravy?')
  expect(JSON.stringify(app.chat.prompts.at(-1))).not.toContain('Pepper')
  expect(app.messages()[0].text).toBe(DOG)
})

test('a reply that repeated something from a deleted conversation leaves the prompt', async () => {
  const app = await afterTelling({}, DOG)
  app.chat.answer = () => 'Pepper is her name.'
  await app.say(QUESTION)
  app.run('topics.open', { place: { count: 12 } })
  expect(app.run('conversation.delete', { conversationId: 1 })).toEqual({ ok: true })
  await app.say('How do I make a good gravy?')
  expect(JSON.stringify(app.chat.prompts.at(-1))).not.toContain('Pepper')
})

test('a question that waited its turn finds what she said just before it', async () => {
  const app = openTestApp()
  app.chat.answer = null
  await app.say('How do I make a good gravy?', DOG, QUESTION)
  app.chat.answer = () => 'Pepper.'
  app.chat.current.end()
  await app.wait(0)
  expect(app.messages().at(-1)).toMatchObject({ text: 'Pepper.', notes: [expect.stringContaining(DOG)] })
})

test('an answer from memory that is tried again is still held to her words', async () => {
  const app = await afterTelling({}, DOG)
  app.chat.answer = null
  const { id } = await app.say(QUESTION)
  app.run('reply.stop', {})
  await app.settle()
  app.chat.answer = () => 'Your dog is called Rover.'
  app.run('reply.retry', { messageId: id })
  await app.settle()
  expect(app.messages().at(-1).text).toBe('This is what I have from before.')
})

test('if looking back fails she still gets an answer, and is told', async () => {
  const openFinder = (path) => ({ ...finderAtHand(path), recall: () => Promise.reject(new Error('No thread')) })
  const app = openTestApp({ openFinder })
  expect(await app.say('How do I make a good gravy?')).toMatchObject({
    state: 'done',
    text: 'That is worth knowing about.',
    caveats: expect.arrayContaining(['noRecall']),
  })
  expect((await app.say(QUESTION)).text).toMatch(/^I could not look back/)
})

test.for([
  ['returns nothing', () => ''],
  ['throws', () => JSON.parse('')],
])('a fact and its correction outlast several compactions, with a summariser that %s', async ([, title]) => {
  const chat = Object.assign(scriptedChat(), {
    title,
    answer: () => 'Well now, that is a story and a half. It goes to show how things change over the years.',
  })
  const app = openTestApp({ chat })
  const chatter = Array.from(
    { length: 30 },
    (_, turn) =>
      `We used to walk along the cliffs every summer and pick blackberries by the old railway line, in the year ${1950 + turn}`,
  )
  await app.say(
    'The gardener charges 25 pounds a visit',
    ...chatter,
    'The gardener has put his price up, he charges 30 pounds now',
  )
  await app.wait(3000)
  await app.say(...chatter, 'What does my gardener charge?')
  const { exchanges, message } = chat.prompts.at(-1)
  expect(exchanges.filter((turn) => turn.message.startsWith('The gardener'))).toEqual([])
  expect(message).toMatch(/30 pounds now"\)\nWhat does/)
})

test('a real model answers from what was recalled, or gives way to her words', async ({ onTestFinished }) => {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: 'smollm2-135m' })
  onTestFinished(models.close)
  const app = openTestApp({ chat: models.chat() })
  await app.import([{ messages: [{ role: 'user', content: DOG }] }])
  app.send(QUESTION)
  await expect.poll(() => app.messages()[1]?.state, { timeout: 60_000 }).toBe('done')
  expect(app.messages()[1]).toMatchObject({
    text: expect.stringMatching(/Pepper|what I have from before/),
    notes: [expect.stringContaining(DOG)],
  })
})
