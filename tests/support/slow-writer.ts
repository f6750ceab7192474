// A Linden to be killed. It talks without end to a slow scripted model, and prints what it has stored or is writing.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createApp } from '../../src/main/app.ts'
import { defaultSettings } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { scriptedChat } from './scripted-chat.ts'
import { SUBJECTS } from './talk.ts'

const [dataDir, killedIn] = process.argv.slice(2)
const REPLY = 'Apples keep well in a cool shed. They last until spring. That is all'
/** So that idle work comes within a test's patience. */
const SPEED = 20

const chat = {
  ...scriptedChat({ writesSummaries: true }),
  async generate({ lane }, signal, onText) {
    console.log(lane === 'conversation' ? 'reply' : 'summary')
    for (const word of REPLY.split(/(?= )/)) {
      await sleep(lane === 'conversation' ? 20 : 2)
      if (!signal.aborted) onText(word)
    }
    // However late the kill comes, it finds the reply unfinished.
    if (killedIn === 'reply' && !signal.aborted) await once(signal, 'abort')
    if (!signal.aborted) onText('.')
    return { isComplete: !signal.aborted }
  },
}
// An empty folder, so that no real model is started.
const models = createModels({ folder: join(dataDir, 'models'), hub: null, spawn: forkUnderNode, chat: 'none' })
const app = createApp({
  dataDir,
  defaults: defaultSettings('en'),
  report: console.error,
  clock: {
    now: Date.now,
    after(ms, work) {
      const timer = setTimeout(work, ms / SPEED)
      return () => clearTimeout(timer)
    },
  },
  models: { ...models, chat: () => chat, status: () => ({ phase: 'ready' }) },
})

for (;;)
  for (const [text] of SUBJECTS) {
    if (app.run('message.send', { key: randomUUID(), text }).ok) console.log(`sent ${text}`)
    await sleep(700)
    while (app.state().writing) await sleep(50)
    app.run('conversation.start', {})
    await sleep(400)
  }
