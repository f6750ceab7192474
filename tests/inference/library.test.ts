import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { openLibrary } from '../../src/main/inference/library.ts'
import { temporaryFolder } from '../support/folders.ts'
import { answers, CONTENT, FILE, mockHub } from './mock-hub.ts'

const entry = (id, path = 'model.gguf') => ({
  id,
  repository: `maker/${id}`,
  revision: 'r1',
  files: [{ path, ...FILE }],
})
const [large, small] = [entry('large'), entry('small')]

async function setUp(...script) {
  const hub = await mockHub(...script)
  const prepare = vi.fn(async (_folder, destination) => writeFileSync(destination, CONTENT))
  const patience = { stallMs: 30_000, retries: 1, firstRetryMs: 1 }
  const library = openLibrary({ folder: temporaryFolder(), hub: hub.url, prepare, patience })
  const progress = []
  const options = { onProgress: (step) => progress.push(step), signal: new AbortController().signal }
  return {
    library,
    prepare,
    progress,
    fetchBest: (...entries) => library.fetchBest(entries, options),
    asked: () => hub.requests.map(({ url }) => url),
    ready: () => [large, small].filter(library.isReady),
  }
}

test('when the hub refuses the best model, the next one down is fetched', async () => {
  const { fetchBest, ready, progress } = await setUp(answers.status(403))
  await fetchBest(large, small)
  expect(ready()).toEqual([small])
  expect(progress[0]).toEqual({ step: 'refused', id: 'large' })
})

test('when every model is refused, she is told so', async () => {
  const { fetchBest } = await setUp(answers.status(403), answers.status(404))
  await expect(fetchBest(large, small)).rejects.toMatchObject({ problem: 'refused' })
})

test('a dropped connection is tried again, on the same model', async () => {
  const { fetchBest, ready } = await setUp(answers.hangUp)
  await fetchBest(large, small)
  expect(ready()).toEqual([large])
})

test('a connection that stays down does not make her settle for a smaller model', async () => {
  const { fetchBest, asked } = await setUp(answers.hangUp, answers.hangUp)
  await expect(fetchBest(large, small)).rejects.toMatchObject({ problem: 'connection' })
  expect(new Set(asked())).toEqual(new Set(['/maker/large/resolve/r1/model.gguf']))
})

test('a model is fetched once, even when two ask at the same time, and never again', async () => {
  const { fetchBest, asked } = await setUp()
  await Promise.all([fetchBest(large, small), fetchBest(large, small)])
  await fetchBest(large, small)
  expect(asked()).toHaveLength(1)
})

test('weights whose preparing was cut short are not fetched again, and are removed once prepared', async () => {
  const { library, prepare, fetchBest, asked } = await setUp()
  const starter = { ...entry('starter', 'model.safetensors'), prepared: { path: 'model-q8_0.gguf', ...FILE } }
  prepare.mockRejectedValueOnce(new Error('The disk is full.'))
  await expect(fetchBest(starter)).rejects.toThrow('disk')
  expect(library.isReady(starter)).toBe(false)

  await fetchBest(starter)
  expect(library.isReady(starter)).toBe(true)
  expect(readdirSync(library.folderOf(starter))).toEqual(['model-q8_0.gguf'])
  expect(asked()).toHaveLength(1)
})

test('a model that came with the installer is ready as it is, and damage to it is found', async () => {
  const [folder, bundled] = [temporaryFolder(), temporaryFolder()]
  const path = join(bundled, 'small', 'model.gguf')
  mkdirSync(join(bundled, 'small'))
  writeFileSync(path, CONTENT)
  const library = openLibrary({ folder, bundled, hub: null })
  const { signal } = new AbortController()
  await library.fetchBest([small], { signal })
  expect([library.ggufOf(small), readdirSync(folder)]).toEqual([path, []])
  expect(await library.verify(small, signal)).toMatchObject({ state: 'sound' })
  expect(await library.verify(large, signal)).toMatchObject({ state: 'absent' })

  writeFileSync(path, CONTENT.toReversed())
  expect(await library.verify(small, signal)).toEqual({ id: 'small', state: 'damaged', damaged: [path] })
})
