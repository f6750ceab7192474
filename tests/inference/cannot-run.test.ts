import { symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { CannotRunError } from '../../src/main/inference/child.ts'
import { speedOf } from '../../src/main/inference/choice.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { supervise } from '../../src/main/inference/supervised.ts'
import { catalogues } from '../../src/shared/messages/catalogues.ts'
import { openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { TEST_MODEL } from '../support/launch.ts'
import { answers, mockHub } from './mock-hub.ts'
import { MODELS_FOLDER } from './real-models.ts'

const DIE = "process.kill(process.pid, 'SIGILL')"
/** On Linux, node-llama-cpp first tries its binary in a process of its own, which it marks with this variable. */
const ENDINGS = {
  'in the engine’s process': DIE,
  ...(process.platform === 'linux' && { 'in the engine’s own trial': `if (process.env.TEST_BINDING_CP) ${DIE}` }),
}

/** Real models, of which the process of one `entry` first runs `code`. */
async function setUp(code, { entry = 'chat', present = [catalogue.embedding.id], chat = undefined } = {}) {
  const folder = temporaryFolder()
  for (const id of present) symlinkSync(join(MODELS_FOLDER, id), join(folder, id))
  const hub = await mockHub(answers.status(403), answers.status(403))
  const started = []
  function spawn(modulePath, env) {
    if (basename(modulePath, '.js') !== entry) return forkUnderNode(modulePath, env)
    started.push(entry)
    return forkUnderNode(modulePath, { ...env, NODE_OPTIONS: `--import="data:text/javascript,${code}"` })
  }
  const models = createModels({ folder, hub: hub.url, spawn, chat })
  onTestFinished(models.close)
  return { models, started, requests: hub.requests }
}

test.each(Object.keys(ENDINGS))('an illegal instruction %s is explained before any download', async (where) => {
  const { models, requests } = await setUp(ENDINGS[where])
  await expect(models.fetch()).rejects.toThrow('cannot run on this computer')
  expect(models.status()).toEqual({ phase: 'failed', problem: 'cannotRun' })
  expect(requests).toEqual([])

  const app = openTestApp({ models: { chat: models.chat, status: models.status } })
  expect(await app.say('What a lovely morning it is')).toMatchObject({
    text: catalogues.en.replies.cannotChat,
    state: 'done',
  })
  await app.say('Remind me tomorrow at nine in the morning to post the letter', 'yes')
  expect(app.query('SELECT * FROM reminders')).toHaveLength(1)
})

test.each(Object.keys(ENDINGS))(
  'with the model at hand, an illegal instruction %s is met twice only',
  async (where) => {
    const { models, started } = await setUp(ENDINGS[where], {
      present: [catalogue.embedding.id, TEST_MODEL],
      chat: TEST_MODEL,
    })
    const chat = models.chat()
    for (const draft of ['H', 'He', 'Hel']) await expect(chat.measure([draft])).rejects.toThrow(CannotRunError)
    expect(started).toHaveLength(2)
    expect([models.chat(), models.status()]).toEqual([null, { phase: 'failed', problem: 'cannotRun' }])
  },
)

test('an engine that loads, and dies of an illegal instruction at work, is not started for ever', async () => {
  const exits = []
  const model = supervise({ start: (onExit) => (exits.push(onExit), { kill() {} }), load: async () => undefined })
  for (const attempt of [0, 1]) {
    await model.ready()
    exits[attempt](new CannotRunError())
  }
  await expect(model.ready()).rejects.toThrow(CannotRunError)
  expect(exits).toHaveLength(2)
})

test('a computer whose embedding engine dies at once is not taken for a quick one', async () => {
  const { models } = await setUp(DIE, { entry: 'embedding' })
  expect(await speedOf(models.embedder)).toBe(0)
})
