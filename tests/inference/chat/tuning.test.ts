import { expect, test } from 'vitest'
import { createChatModel } from '../../../src/main/inference/chat/chat-model.ts'
import { threadsFor } from '../../../src/main/inference/chat/sharing.ts'
import { openTuning, trialOf } from '../../../src/main/inference/chat/tuning.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { CHAT_PATH, watchedProcesses } from '../real-models.ts'

const FILE = { path: CHAT_PATH, contextSize: 512, languages: ['en'] }
const quickOnGpu = async ({ gpu }) => (gpu ? 10 : 100)

test.for([
  ['a quicker graphics processor is used', quickOnGpu, { gpu: true }],
  [
    'one that crashes or answers wrongly is not',
    async ({ gpu }) => (gpu ? Promise.reject(new Error('No')) : 100),
    { gpu: false },
  ],
  ['nor is one that is barely quicker', async ({ gpu }) => (gpu ? 95 : 100), { gpu: false, shareOfCores: 1 }],
  [
    'fewer cores are used where they are quicker',
    async ({ shareOfCores }) => 100 * shareOfCores,
    { gpu: false, shareOfCores: 0.5 },
  ],
])('%s, and that is remembered', async ([, trial, setup]) => {
  const folder = temporaryFolder()
  await openTuning(folder, CHAT_PATH, 8).measure(trial)
  expect(openTuning(folder, CHAT_PATH, 8).setup()).toMatchObject(setup)
})

test('a real model passes the known-answer check', async () => {
  const trial = trialOf(watchedProcesses().spawn, FILE, temporaryFolder(), new AbortController().signal)
  expect(await trial({ gpu: false, cores: 2, shareOfCores: 1 })).toBeLessThan(Infinity)
})

test('when the process dies on the graphics processor, Linden moves to the plain one for good', async ({
  onTestFinished,
}) => {
  const folder = temporaryFolder()
  const tuning = openTuning(folder, CHAT_PATH)
  await tuning.measure(quickOnGpu)
  const { spawn, killLatest } = watchedProcesses()
  const { model, process } = createChatModel(spawn, FILE, tuning, () => {})
  onTestFinished(process.close)

  const first = expect(model.measure(['Hello'])).rejects.toThrow()
  await killLatest()
  await first
  expect(await model.measure(['Hello'])).toHaveLength(1)
  expect(openTuning(folder, CHAT_PATH).setup().gpu).toBe(false)
})

test.for([
  [0.3, 2],
  [0.9, 1],
  [2, 1],
  [-0.2, 2],
])('with %d of two cores in other use, the model takes %d', ([inUse, threads]) => {
  expect(threadsFor(2, 2, inUse)).toBe(threads)
})
