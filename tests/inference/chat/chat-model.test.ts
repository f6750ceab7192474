import { mkdtempDisposableSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createChatModel } from '../../../src/main/inference/chat/chat-model.ts'
import { openTuning } from '../../../src/main/inference/chat/tuning.ts'
import { ProcessEndedError } from '../../../src/main/inference/child.ts'
import { CHAT_PATH, watchedProcesses } from '../real-models.ts'

const { spawn, killLatest } = watchedProcesses()
const FILE = { path: CHAT_PATH, contextSize: 1024, languages: ['en'], writesSummaries: false }
const cache = mkdtempDisposableSync(join(tmpdir(), 'linden-test-'))
const { model, process } = createChatModel(spawn, FILE, openTuning(cache.path, CHAT_PATH), () => {})
afterAll(() => cache.remove())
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

test('a draft that was warmed leaves nothing to evaluate at Send, and gets the same answer', async () => {
  const { text } = await answer(asking(FRANCE), { lane: 'background' })
  await model.warm(asking(FRANCE), SAMPLING, NEVER)
  expect(await answer(asking(FRANCE))).toMatchObject({ text, evaluatedTokens: 0 })
})

test('the fixed start is kept across launches, without her words, and a damaged copy is made again', async () => {
  const examples = [{ message: STORY, reply: 'Once there was a fox who lived under a hedge.' }]
  const prompt = { ...asking(FRANCE, examples), system: 'Answer in a few words.', fixedExchanges: 1 }
  const { text } = await answer(prompt)
  const [file, ...others] = readdirSync(cache.path).map((name) => join(cache.path, name))
  expect(others).toEqual([])
  const { birthtimeMs, size } = statSync(file)
  await killLatest()
  expect((await answer(prompt)).text).toBe(text)
  await answer({ ...prompt, message: STORY })
  expect(statSync(file)).toMatchObject({ birthtimeMs, size })

  await killLatest()
  writeFileSync(file, 'damaged')
  expect((await answer(prompt)).text).toBe(text)
  expect(statSync(file).size).toBe(size)
})

test('drafts that she typed and changed leave no trace in the answer', async () => {
  const { text } = await answer(asking(FRANCE), { lane: 'background', maxTokens: 7 })
  for (const draft of ['What is the capital of Spain?', null, `${FRANCE} Answer in German.`]) {
    await model.warm(asking(draft), draft && SAMPLING, NEVER)
    expect((await answer(asking(FRANCE), { maxTokens: 7 })).text).toBe(text)
  }
})

test('writing a title in the background does not cost the conversation its cache', async () => {
  await model.warm(asking(FRANCE), null, NEVER)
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

test('a prompt that is too long for its lane is refused, and does not hold the model up', async () => {
  const exchanges = [{ message: 'word '.repeat(300), reply: 'word '.repeat(300) }]
  await expect(answer(asking(FRANCE, exchanges), { lane: 'background' })).rejects.toThrow('longer than')
})
