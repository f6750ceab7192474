import { EventEmitter } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createBirpc } from 'birpc'
import { expect, test, vi } from 'vitest'
import { buildFor } from '../../../src/main/inference/chat/build.ts'
import { createChatModel } from '../../../src/main/inference/chat/chat-model.ts'
import { threadsFor } from '../../../src/main/inference/chat/sharing.ts'
import { openTuning, trialOf } from '../../../src/main/inference/chat/tuning.ts'
import { forkUnderNode } from '../../../src/main/inference/fork.ts'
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

test('a model that gives nonsense fails the known-answer check', async () => {
  const path = join(temporaryFolder(), 'nonsense.gguf')
  writeFileSync(path, readFileSync(CHAT_PATH).fill(0, 10e6))
  const trial = trialOf(watchedProcesses().spawn, { ...FILE, path }, temporaryFolder(), new AbortController().signal)
  await expect(trial({ gpu: false, cores: 2, shareOfCores: 1 })).rejects.toThrow('failed to count')
})

/** Stands in for a process on a graphics processor, which this computer may not have. */
function onGpu(behave) {
  const [toChild, toParent] = [new EventEmitter(), new EventEmitter()]
  createBirpc(
    { load: () => behave(toParent) },
    { post: (message) => toParent.emit('message', message), on: (listener) => toChild.on('message', listener) },
  )
  return {
    post: (message) => setImmediate(() => toChild.emit('message', message)),
    onMessage: (listener) => toParent.on('message', listener),
    onExit: (listener) => toParent.on('exit', listener),
    kill() {},
  }
}

test.for([
  ['crashes', (child) => new Promise(() => child.emit('exit', 'SIGSEGV'))],
  ['fails the check', () => Promise.reject(new Error('The model failed to count on from twelve.'))],
])('when the graphics processor %s, she is answered from the plain one, for good', async ([, behave], context) => {
  const folder = temporaryFolder()
  const tuning = openTuning(folder, CHAT_PATH)
  await tuning.measure(quickOnGpu)
  const spawn = vi.fn(forkUnderNode).mockReturnValueOnce(onGpu(behave))
  const { model, process } = createChatModel(spawn, FILE, tuning, () => {})
  context.onTestFinished(process.close)

  expect(await model.measure(['Hello'])).toHaveLength(1)
  expect(spawn).toHaveBeenCalledTimes(2)
  expect(openTuning(folder, CHAT_PATH).setup().gpu).toBe(false)
})

test('quitting during the trials does not settle for the plain processor', async () => {
  const folder = temporaryFolder()
  const quitting = new AbortController()
  await openTuning(folder, CHAT_PATH).measure(async () => quitting.abort(), quitting.signal)
  expect(openTuning(folder, CHAT_PATH).isMeasured()).toBe(false)
})

test('Apple silicon, which has no plain build, is given the Metal one', () => {
  expect(buildFor(false, { platform: 'darwin', arch: 'arm64' })).toBe('metal')
  expect(buildFor(false, { platform: 'win32', arch: 'arm64' })).toBe(false)
})

test.for([
  [0.3, 2],
  [0.9, 1],
  [2, 1],
  [-0.2, 2],
])('with %d of two cores in other use, the model takes %d', ([inUse, threads]) => {
  expect(threadsFor(2, 2, inUse)).toBe(threads)
})
