// Imports a made-up ChatGPT export while she gives tasks. Usage: npm run bench:import -- [MEGABYTES]
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout } from 'node:timers/promises'
import type { App } from '../src/main/app.ts'
import { readChatGptExport } from '../src/main/exchange/chatgpt/export-file.ts'
import { modelSource } from '../src/main/hosts/environment.ts'
import { forkUnderNode } from '../src/main/inference/fork.ts'
import { createModels } from '../src/main/inference/models.ts'
import { DATABASE_FILE } from '../src/main/storage/store.ts'
import { rowsOf } from '../src/shared/view-state.ts'
import { openCore, temporaryFolder } from './core.ts'
import { percentile } from './quality/table.ts'

const BETWEEN_TASKS_MS = 3000
const TASKS = ['Add milk to my shopping list', 'What is on my shopping list?', 'What is 12 times 14?']

/** From when she pressed Send, which a busy core notices late, to the whole reply. */
async function replyMs(app: App, turn: number, afterMs: number): Promise<number> {
  const sentAt = performance.now() + afterMs
  await setTimeout(afterMs)
  const last = () => rowsOf(app.state().transcript).at(-1)
  const before = last()?.id
  const { promise, resolve } = Promise.withResolvers<number>()
  const stop = app.subscribe(() => {
    const message = last()
    if (message?.id !== before && message?.role === 'assistant' && message.state === 'done') resolve(performance.now())
  })
  app.run('message.send', { key: randomUUID(), text: TASKS[turn % TASKS.length] })
  const answeredAt = await promise
  stop()
  return answeredAt - sentAt
}

async function timed<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const stalls = monitorEventLoopDelay()
  const start = performance.now()
  stalls.enable()
  const value = await work()
  const seconds = (performance.now() - start) / 1000
  // The last stall is counted only once the loop has turned.
  await setTimeout(50)
  stalls.disable()
  console.log(`${name}: ${seconds.toFixed(1)} s; longest stall ${Math.round(stalls.max / 1e6)} ms`)
  return value
}

const spread = (waits: number[]) => [0.5, 0.95, 1].map((share) => Math.round(percentile(waits, share))).join(', ')
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`

using folder = temporaryFolder()
const [path, dataDir] = [join(folder.path, 'conversations.json'), join(folder.path, 'data')]
// In a process of its own, so that its memory is not counted.
execFileSync(process.execPath, ['bench/import/export-file.ts', path, process.argv[2] ?? '200'], { stdio: 'inherit' })

using closing = new DisposableStack()
const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: 'none' })
closing.defer(models.close)
using app = openCore(dataDir, models, 'en')
const alone: number[] = []
for (let turn = 0; turn < 12; turn++) alone.push(await replyMs(app, turn, 100))
console.log(`Memory before: ${megabytes(process.memoryUsage.rss())}`)

async function importOnce() {
  const stream = await timed('Checking', () => readChatGptExport(path))
  return timed('Importing', () => app.import([], { streams: [stream] }))
}

const meanwhile: number[] = []
const progress = { isDone: false }
const importing = importOnce().finally(() => (progress.isDone = true))
while (!progress.isDone) meanwhile.push(await replyMs(app, meanwhile.length, BETWEEN_TASKS_MS))
console.log('Added:', (await importing).added)
console.log('Added by a second import:', (await importOnce()).added)
console.log(`A task's reply in ms (median, 95th percentile, worst), before: ${spread(alone.slice(TASKS.length))}`)
console.log(`The same, for ${meanwhile.length} tasks during the import: ${spread(meanwhile)}`)
console.log(`Peak memory of the core: ${megabytes(process.resourceUsage().maxRSS * 1024)}`)
console.log(`Database: ${megabytes(statSync(join(dataDir, DATABASE_FILE)).size)}`)
truncateSync(path, Math.floor(statSync(path).size * 0.9))
console.log(await timed('Refusing it cut short', () => readChatGptExport(path).catch(String)))
