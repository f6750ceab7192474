import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { similarity } from '../../src/main/beats/utterance.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { MODELS_FOLDER } from '../inference/real-models.ts'
import { embedder } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { PASSWORD } from '../support/household.ts'
import { TEST_MODEL } from '../support/launch.ts'

const NODE = process.execPath
const EMULATED_NODE = resolve('tests/old-processor/emulated-node.sh')
/** Each with the build of llama.cpp that suits it. Nehalem has no AVX at all, and Sandy Bridge no AVX2. */
const PROCESSORS = [
  ['Nehalem', 'libggml-cpu-sse42.so'],
  ['SandyBridge', 'libggml-cpu-sandybridge.so'],
]

function emulatedModels() {
  function spawn(modulePath, env) {
    process.execPath = EMULATED_NODE
    try {
      return forkUnderNode(modulePath, env)
    } finally {
      process.execPath = NODE
    }
  }
  const models = createModels({ folder: MODELS_FOLDER, hub: null, spawn, chat: TEST_MODEL })
  onTestFinished(models.close)
  return models
}

/** The files that the newest process of an entry has loaded. Fails unless that process is the emulator. */
function loadedBy(entry) {
  const pid = execFileSync('pgrep', ['-n', '-P', String(process.pid), '-f', `${entry}\\.js`], { encoding: 'utf8' })
  expect(readlinkSync(`/proc/${pid.trim()}/exe`)).toContain('qemu-x86_64')
  return readFileSync(`/proc/${pid.trim()}/maps`, 'utf8')
}

describe.each(PROCESSORS)('on an emulated %s', { timeout: 600_000 }, (processor, build) => {
  beforeEach(() => {
    vi.stubEnv('EMULATED_PROCESSOR', processor)
    vi.stubEnv('REAL_NODE', NODE)
  })

  test('her locked history and reminders open', () => {
    const data = temporaryFolder()
    cpSync('tests/storage/fixtures/format-7-locked', data, { recursive: true })
    writeFileSync(join(data, 'linden.db'), gunzipSync(readFileSync(join(data, 'linden.db.gz'))))
    const file = join(temporaryFolder(), 'all.json')
    execFileSync(EMULATED_NODE, ['bin/linden.js', 'export', file, '--data', data, '--now', '2027-01-02T11:00'], {
      env: { ...process.env, LINDEN_PASSWORD: PASSWORD, LINDEN_MODELS: temporaryFolder() },
    })
    const { things, conversations } = JSON.parse(readFileSync('tests/storage/fixtures/format-7.export.json', 'utf8'))
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ things, conversations })
  })

  test('a search by meaning finds what is nearest', () => {
    const printed = execFileSync(EMULATED_NODE, ['tests/old-processor/nearest.ts', join(temporaryFolder(), 'new.db')])
    expect(JSON.parse(String(printed))).toEqual({ ids: [2], similarity: expect.closeTo(1) })
  })

  test('a message means what it does on this processor, and the speech model loads', async () => {
    const text = 'My daughter is coming on Sunday'
    const expected = await embedder.embed(text)
    const models = emulatedModels()
    expect(similarity(await models.embedder.embed(text), expected)).toBeGreaterThan(0.98)
    await models.speech.load()
    for (const entry of ['embedding', 'speech']) expect(loadedBy(entry)).toContain('libonnxruntime')
  })

  test('the chat model answers', async () => {
    const prompt = { system: 'Answer in English.', exchanges: [], message: 'What is the capital of France?' }
    const sampling = { maxTokens: 8, temperature: 0, repeatPenalty: 1, seed: 0, bannedOpenings: [] }
    let answer = ''
    await emulatedModels()
      .chat()
      .generate({ prompt, lane: 'background', sampling }, new AbortController().signal, (text) => (answer += text))
    expect(answer).toContain('Paris')
    expect(loadedBy('chat')).toContain(build)
  })
})
