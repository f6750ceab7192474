import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openTestApp } from '../support/app.ts'

const FACT = 'My dog is called Pepper and she loves the beach'
const MESSAGES = [
  'What is my dog called?',
  'How do I get sand out of a carpet?',
  'My dog loves the beach at Whitby',
  'We had a lovely walk by the river',
]

async function type(app, text) {
  app.run('draft.save', { text })
  await app.wait(0)
}

async function promptsAfter(turns, isTyped) {
  const app = openTestApp()
  await app.say(FACT)
  app.run('conversation.start', {})
  for (const { drafts, text } of turns) {
    for (const draft of isTyped ? [...drafts, text] : []) await type(app, draft)
    const warmed = app.chat.warmed.at(-1)
    await app.say(text)
    if (isTyped) expect(warmed).toEqual(app.chat.prompts.at(-1))
  }
  app.close()
  return app.chat.prompts
}

test('whatever she types and deletes, the model is asked what it would be without reading ahead, and has read just that', async () => {
  const text = fc.constantFrom(...MESSAGES)
  const draft = fc.tuple(text, fc.nat(40)).map(([whole, length]) => whole.slice(0, length))
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ drafts: fc.array(draft, { maxLength: 3 }), text }), { minLength: 1, maxLength: 4 }),
      async (turns) => {
        expect(await promptsAfter(turns, true)).toEqual(await promptsAfter(turns, false))
      },
    ),
    { seed: 7, numRuns: 12 },
  )
})

test('what was recalled for her draft is not used once she has had it forgotten', async () => {
  const app = openTestApp()
  await app.say(FACT)
  await type(app, MESSAGES[0])
  app.run('message.forget', { messageId: app.messages()[0].id })
  expect((await app.say(MESSAGES[0])).text).toMatch(/^I can’t find/)
})

test('neither the clock nor a task in between alters the start of the prompt', async () => {
  const app = openTestApp()
  await app.say(MESSAGES[1])
  await app.wait(3 * 3_600_000)
  await app.say('Put milk on the shopping list', 'The writing is too small', MESSAGES[3])
  const [before, after] = app.chat.prompts
  expect(after).toMatchObject({ system: before.system, exchanges: [...before.exchanges, { message: before.message }] })
})
