import { afterAll, expect, test } from 'vitest'
import { createChatModel } from '../../../src/main/inference/chat/chat-model.ts'
import { ProcessEndedError } from '../../../src/main/inference/child.ts'
import { CHAT_PATH, watchedProcesses } from '../real-models.ts'

const { spawn, killLatest } = watchedProcesses()
const { model, process } = createChatModel(spawn, { path: CHAT_PATH, contextSize: 1024, languages: ['en'] }, () => {})
afterAll(process.close)

const NEVER = new AbortController().signal
const SAMPLING = { maxTokens: 8, temperature: 0, repeatPenalty: 1, seed: 1, bannedOpenings: [] }
const FRANCE = 'What is the capital of France?'
const STORY = 'Tell me a very long story about a fox.'

const asking = (message, exchanges = []) => ({ system: 'You are a helpful assistant.', exchanges, message })

async function answer(prompt, { lane = 'conversation', signal = NEVER, onText = () => {}, ...sampling } = {}) {
  const pieces = []
  const outcome = await model.generate({ prompt, lane, sampling: { ...SAMPLING, ...sampling } }, signal, (text) => {
    pieces.push(text)
    onText()
  })
  return { ...outcome, pieces, text: pieces.join('') }
}

test('an answer arrives a word at a time and ends by itself', async () => {
  const { pieces, text, isComplete } = await answer(asking(FRANCE), { maxTokens: 60 })
  expect(text).toContain('Paris')
  expect(pieces.length).toBeGreaterThan(3)
  expect(isComplete).toBe(true)
})

test('a second turn evaluates little more than the new message', async () => {
  const next = asking('And of Italy?', [{ message: FRANCE, reply: (await answer(asking(FRANCE))).text }])
  const { evaluatedTokens } = await answer(next)
  // The template's closing of the reply and opening of the message are new too.
  expect(evaluatedTokens).toBeLessThanOrEqual((await model.measure([next.message]))[0] + 7)
})

test('a draft that was warmed leaves one token for Send', async () => {
  await model.warm(asking('Name a flower.'), NEVER)
  expect((await answer(asking('Name a flower.'))).evaluatedTokens).toBe(1)
})

test('drafts that she typed and changed leave no trace in the answer', async () => {
  const { text } = await answer(asking(FRANCE), { lane: 'background', maxTokens: 7 })
  for (const draft of ['What is the capital of Spain?', null, `${FRANCE} Answer in German.`]) {
    await model.warm(asking(draft), NEVER)
    expect((await answer(asking(FRANCE), { maxTokens: 7 })).text).toBe(text)
  }
})

test('writing a title in the background does not cost the conversation its cache', async () => {
  await model.warm(asking(FRANCE), NEVER)
  await answer({ system: 'Write a title.', exchanges: [], message: 'My roses.' }, { lane: 'background', maxTokens: 2 })
  expect((await answer(asking(FRANCE))).evaluatedTokens).toBe(1)
})

test('Stop ends a reply, and the next message is answered', async () => {
  const stop = new AbortController()
  const stopped = await answer(asking(STORY), { maxTokens: 500, signal: stop.signal, onText: () => stop.abort() })
  expect(stopped.isComplete).toBe(false)
  expect(stopped.pieces.length).toBeLessThan(100)
  expect((await answer(asking(FRANCE))).text).toContain('Paris')
})

test.each([0, 0.2])('a reply does not open with a banned word, at temperature %d', async (temperature) => {
  const [usual] = (await answer(asking(FRANCE), { temperature })).pieces
  const { pieces } = await answer(asking(FRANCE), { temperature, bannedOpenings: [usual] })
  expect(pieces[0].trim()).toMatch(/\w/)
  expect(pieces[0].trim()).not.toBe(usual)
})

test('when the process is killed mid-reply the reply fails, and the next message is answered', async () => {
  await expect(answer(asking(STORY), { maxTokens: 500, onText: killLatest })).rejects.toThrow(ProcessEndedError)
  expect((await answer(asking(FRANCE))).text).toContain('Paris')
  expect(process.phase()).toBe('ready')
})
