import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { answers, mockHub } from '../inference/mock-hub.ts'
import { MODELS_FOLDER, watchedProcesses } from '../inference/real-models.ts'
import { MINUTE, openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { soundOf } from '../support/recording.ts'

const CAKE = soundOf('tests/support/speech/2.wav')
const key = 'first'

async function setUp(folder = MODELS_FOLDER, served = []) {
  const hub = await mockHub(
    ...served.map((path) => (response) => response.end(readFileSync(path))),
    answers.status(403),
  )
  const processes = watchedProcesses()
  const models = createModels({ folder, hub: hub.url, spawn: processes.spawn, chat: 'none' })
  onTestFinished(models.close)
  const app = openTestApp({ models: { speech: models.speech } })

  async function hear(sound) {
    const { length } = app.state().dictation.take.stretches
    app.run('dictation.hear', { key, audio: sound.toString('base64') })
    await vi.waitUntil(() => app.state().dictation.take.stretches.length > length, { timeout: 60_000 })
    return app.state().dictation.take.stretches.at(-1)
  }
  return { app, models, hear, requests: hub.requests, ...processes }
}

function sound(seconds, sampleAt) {
  return Buffer.from(Int16Array.from({ length: 16_000 * seconds }, (_, index) => 8000 * sampleAt(index)).buffer)
}

test('speech is written down though the model dies, noise is not, and nothing of either is kept', async () => {
  const { app, hear, started, killLatest } = await setUp()
  app.run('dictation.start', { key })
  const hiss = sound(1, (index) => (Math.sin(index) * 43_758.5453) % 1)
  const chime = sound(2, (index) => Math.sin(index / 6.5) * Math.exp(-index / 8000))
  expect(await hear(chime)).toBe('')
  app.run('settings.change', { language: 'sv' })
  expect(await hear(hiss)).toBe('')
  app.run('settings.change', { language: 'en' })

  const heard = hear(CAKE)
  await killLatest()
  expect(await heard).toMatch(/^I would like to bake \w+ cake\.$/)
  app.run('dictation.end', { key })
  expect(app.state()).toMatchObject({ dictation: { take: null }, transcript: { order: [] } })
  for (const name of readdirSync(app.dataDir).filter((file) => file.startsWith('linden.db'))) {
    expect(readFileSync(join(app.dataDir, name)).includes('like to bake')).toBe(false)
  }

  const ended = new Promise((resolve) => started.at(-1).onExit(resolve))
  await app.wait(2 * MINUTE)
  await ended
  expect(started).toHaveLength(2)
})

test('without the speech model nothing is fetched unasked, and its refusal leaves the rest working', async () => {
  const folder = temporaryFolder()
  symlinkSync(join(MODELS_FOLDER, catalogue.embedding.id), join(folder, catalogue.embedding.id), 'junction')
  const { app, models, requests } = await setUp(folder)
  await models.fetch()
  expect(app.run('dictation.start', { key }).ok).toBe(false)
  expect(requests).toEqual([])

  app.run('dictation.fetch', {})
  await vi.waitUntil(() => models.speech.status().phase === 'failed')
  expect(models.speech.status()).toEqual({ phase: 'failed', problem: 'refused' })
  expect(models.status()).toEqual({ phase: 'off' })
  expect((await app.say('What is 12 times 12?')).text).toContain('144')
})

test('a first download goes on to the speech model, and has succeeded whatever becomes of that', async () => {
  const { id, files } = catalogue.embedding
  const { models, requests } = await setUp(
    temporaryFolder(),
    files.map(({ path }) => join(MODELS_FOLDER, id, path)),
  )
  await models.fetch()
  await vi.waitUntil(() => models.speech.status().phase === 'failed', { timeout: 10_000 })
  expect(requests.at(-1).url).toContain(catalogue.speech.repository)
  expect(models.status()).toEqual({ phase: 'off' })
})
