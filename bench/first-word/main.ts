// Send to first word, beside two peers on the same model. Usage: npm run bench -- [--server FILE] [--quick] [--turns N] [--only NAME]
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { mean, percentile } from '../quality/table.ts'
import { megabytesOf, readingPause, type Contender, type Turn } from './contender.ts'
import { interruptionWaits } from './interruption.ts'
import { linden } from './linden.ts'
import { llamaServer, stockSession } from './peers.ts'

const { values } = parseArgs({
  options: {
    server: { type: 'string', default: 'llama-server' },
    quick: { type: 'boolean', default: false },
    turns: { type: 'string' },
    only: { type: 'string' },
  },
})
const whole = readFileSync('bench/first-word/script.txt', 'utf8').trim()
const script = whole.split('\n').slice(0, Number(values.turns ?? Infinity))
const contenders: Record<string, () => Promise<Contender>> = {
  typed: () => linden(true),
  pasted: () => linden(false),
  LlamaChatSession: stockSession,
  'llama-server': () => llamaServer(values.server),
}

const runs = new Map<string, { turns: Turn[]; megabytes: number }>()
for (const [name, start] of Object.entries(contenders).filter(([key]) => key.includes(values.only ?? ''))) {
  await using contender = await start()
  const turns = []
  for (const text of script) {
    await readingPause(contender, values.quick)
    const turn = await contender.ask(text)
    console.error(`${name}: ${turn.firstWordMs.toFixed(0)} ms, ${turn.evaluatedTokens} tokens: ${text}`)
    turns.push(turn)
  }
  runs.set(name, { turns, megabytes: megabytesOf(contender.pid) })
}

// Every contender is judged on the turns that Linden's model answered.
const [{ turns: lindens } = { turns: [] }] = runs.values()
const table = [...runs].map(([name, { turns: all, megabytes }]) => {
  const turns = all.filter((_, index) => lindens[index]?.byModel)
  const times = turns.map(({ firstWordMs }) => firstWordMs)
  const plain = all.filter((_, index) => lindens[index]?.byModel && !lindens[index].hasRecall)
  const figures = {
    turns: turns.length,
    p50: percentile(times, 0.5),
    p95: percentile(times, 0.95),
    worst: percentile(times, 1),
    'p50, no recall': percentile(
      plain.map(({ firstWordMs }) => firstWordMs),
      0.5,
    ),
    'mean tokens after Send': mean(turns.map(({ evaluatedTokens }) => evaluatedTokens)),
    'words a second':
      (1000 * mean(turns.map(({ words }) => words - 1))) / mean(turns.map(({ writingMs }) => writingMs)),
    overflows: all.filter(({ didOverflow }) => didOverflow).length,
    megabytes,
  }
  return { name, figures }
})
const rounded = (figures: object) =>
  Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Number((value as number).toFixed(1))]))
console.table(Object.fromEntries(table.map(({ name, figures }) => [name, rounded(figures)])))

const [typed, , ...peers] = table.map(({ figures }) => figures)
const [faster] = peers.sort((first, second) => first.p50 - second.p50)
if (typed && faster) {
  console.log(
    `Typed, times sooner than the faster peer: p50 ${(faster.p50 / typed.p50).toFixed(1)}, worst ${(faster.worst / typed.worst).toFixed(1)}`,
  )
  const waits = await interruptionWaits(whole)
  console.log(
    `Wait for a summary to give way: p50 ${percentile(waits, 0.5).toFixed(0)} ms, worst ${percentile(waits, 1).toFixed(0)} ms`,
  )
}
