import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createModels } from '../../src/main/inference/models.ts'
import { temporaryFolder } from '../support/folders.ts'
import { TEST_MODEL } from '../support/launch.ts'
import { answers, mockHub } from './mock-hub.ts'
import { MODELS_FOLDER, watchedProcesses } from './real-models.ts'
import { computer, folderWith, standIn } from './small-catalogue.ts'

async function setUp({ folder = MODELS_FOLDER, chat = TEST_MODEL }, ...script) {
  const hub = await mockHub(...script)
  const { spawn, started } = watchedProcesses()
  const models = createModels({ folder, hub: hub.url, spawn, chat })
  onTestFinished(models.close)
  return { models, started, requests: hub.requests }
}

test('with the models in place, a start asks nothing of the network', async () => {
  const { models, requests } = await setUp({})
  await models.fetch()
  expect(models.chat()).not.toBeNull()
  expect(requests).toEqual([])
})

test('before anyone has asked for the models, nothing is fetched or started and there is no vector', async () => {
  const { models, started, requests } = await setUp({ folder: temporaryFolder() })
  expect(await models.embedder.embed('Good morning')).toBeNull()
  expect(models.chat()).toBeNull()
  expect(models.status()).toEqual({ phase: 'missing' })
  expect([started, requests]).toEqual([[], []])
})

test('a failed download shows why, and can be tried again', async () => {
  const { models } = await setUp({ folder: temporaryFolder() }, answers.status(403))
  await expect(models.fetch()).rejects.toThrow()
  expect(models.status()).toEqual({ phase: 'failed', problem: 'refused' })
  await expect(models.fetch()).rejects.toThrow()
  expect(models.status()).toEqual({ phase: 'failed', problem: 'damaged' })
})

test('a file that is no model shows as failed, and typing on does not start process after process', async () => {
  const chat = join(temporaryFolder(), 'letter.gguf')
  writeFileSync(chat, 'Dear Margaret')
  const { models, started } = await setUp({ chat })
  for (const message of ['H', 'He', 'Hel', 'Hell']) {
    await expect(models.chat().measure([message])).rejects.toThrow()
    expect(models.status()).toEqual({ phase: 'failed', problem: 'load' })
  }
  expect(started).toHaveLength(2)
})

test('a download of a named model that was cut short does not make the next launch fetch a larger one', async () => {
  const hub = await mockHub(answers.stallAt(900))
  const folder = folderWith('embedding')
  const first = computer(folder, { hub: hub.url, chat: 'starter', spawn: standIn({ canRun: () => true }) })
  const download = expect(first.fetch()).rejects.toThrow()
  await vi.waitUntil(() => first.status().percent === 90)
  first.close()
  await download
  expect([computer(folder).wasCutShort(), computer(folder, { chat: 'starter' }).wasCutShort()]).toEqual([false, true])
})

test('a speech download that was cut short goes on at the next launch, and no chat model comes with it', async () => {
  const hub = await mockHub(answers.stallAt(900))
  const first = computer(folderWith('embedding'), { hub: hub.url })
  const download = expect(first.speech.fetch()).rejects.toThrow()
  await vi.waitUntil(() => first.speech.status().percent === 90)
  first.close()
  await download

  const second = computer(first.folder, { hub: hub.url })
  expect(second.wasCutShort()).toBe(false)
  second.speech.resume()
  await vi.waitUntil(() => second.speech.status().phase === 'ready')
  expect(hub.requests.map(({ start }) => start)).toEqual([0, 900])
})

test('a download that she quit is known at the next launch, and goes on from where it was', async () => {
  const hub = await mockHub(answers.stallAt(900))
  const folder = temporaryFolder()
  const launch = () => computer(folder, { hub: hub.url, chat: 'none' })
  const first = launch()
  expect(first.wasCutShort()).toBe(false)
  const download = expect(first.fetch()).rejects.toThrow()
  await vi.waitUntil(() => first.status().percent === 90)
  first.close()
  await download

  const second = launch()
  expect(second.wasCutShort()).toBe(true)
  await second.fetch()
  await second.speech.fetch()
  expect(hub.requests.map(({ start }) => start)).toEqual([0, 900, 0])
  expect((await second.verify())[0].state).toBe('sound')
  expect(launch().wasCutShort()).toBe(false)
})
