import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { afterAll, onTestFinished } from 'vitest'
import { createApp } from '../../src/main/app.ts'
import { defaultSettings, modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { openFinder } from '../../src/main/memory/search/finder.ts'
import { openDatabase } from '../../src/main/storage/database.ts'
import { rowsOf } from '../../src/shared/view-state.ts'
import { temporaryFolder } from './folders.ts'
import { scriptedChat } from './scripted-chat.ts'

export const MORNING = new Date(2027, 2, 10, 10).getTime()
export const MINUTE = 60_000

const real = createModels({ ...modelSource(), spawn: forkUnderNode, chat: 'none' })
afterAll(real.close)

/** The real embedding model, shared by a file's tests. */
export const embedder = real.embedder

/** The real finder without its thread, so that a test can tell when all is done. */
export function finderAtHand(file) {
  let finder
  const asking =
    (name) =>
    async (...input) =>
      (finder ??= openFinder(file))[name](...input)
  return {
    prepare: asking('prepare'),
    dropWords: async () => finder?.dropWords(),
    search: asking('search'),
    recall: asking('recall'),
    close: async () => finder?.close(),
  }
}

function manualClock(start) {
  let now = start
  const timers = new Set()
  return {
    now: () => now,
    after(ms, work) {
      const timer = { at: now + ms, work }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    advance(ms) {
      now += ms
      for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.work()
    },
  }
}

/** The core on real SQLite and real embeddings, with a scripted chat model and a clock that moves when told. */
export function openTestApp({
  dataDir = temporaryFolder(),
  chat = scriptedChat(),
  settings = {},
  now = MORNING,
  models = {},
  tools = undefined,
  openFinder = finderAtHand,
  ...options
} = {}) {
  const clock = manualClock(now)
  const errors = []
  const embedding = new Set()
  function embed(text) {
    const vector = embedder.embed(text).finally(() => embedding.delete(vector))
    embedding.add(vector)
    return vector
  }
  const app = createApp({
    dataDir,
    clock,
    tools,
    openFinder,
    ...options,
    defaults: { ...defaultSettings('en'), country: 'GB', ...settings },
    report: (error) => errors.push(error),
    models: {
      embedder: { id: embedder.id, embed },
      speech: real.speech,
      files: real.files,
      chat: () => chat,
      status: () => ({ phase: chat ? 'ready' : 'off' }),
      onChange: () => undefined,
      fetch: async () => undefined,
      close: () => undefined,
      ...models,
    },
  })
  onTestFinished(app.close)

  /** Waits until nothing more happens by itself. */
  async function settle() {
    do {
      await Promise.all(embedding)
      await setImmediate()
    } while (embedding.size > 0)
  }
  const messages = () => rowsOf(app.state().transcript)
  const send = (text) => app.run('message.send', { key: randomUUID(), text })

  return {
    ...app,
    dataDir,
    chat,
    errors,
    settle,
    send,
    messages,
    cards: () => rowsOf(app.state().cards),
    /** Sends each in turn, and returns the last reply. */
    async say(...texts) {
      for (const text of texts) {
        clock.advance(20_000)
        send(text)
        await settle()
      }
      return messages().at(-1)
    },
    async wait(ms) {
      for (const step of [0, ms]) {
        clock.advance(step)
        await settle()
      }
    },
    query(sql) {
      const db = openDatabase(join(dataDir, 'linden.db'))
      try {
        return db.prepare(sql).all()
      } finally {
        db.close()
      }
    },
  }
}
