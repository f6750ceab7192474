// Times the window and the command line on three sizes of profile. Usage: npm run bench:scale -- [SIZE...] [--frames] [--locked]
import { execFileSync } from 'node:child_process'
import { mkdtempDisposableSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { DATABASE_FILE } from '../src/main/storage/store.ts'
import { copyProfile } from './profile.ts'
import { percentile } from './quality/table.ts'
import { timeCommandLine } from './scale/command-line.ts'
import { countSlowFrames } from './scale/frames.ts'
import { HEAP_PROBE, weigh } from './scale/weight.ts'
import { timeCards, timeFind, timeTasks } from './scale/window-steps.ts'
import { openWindow } from './window.ts'

export type Recorder = (name: string, value: number) => void

const LAUNCHES = 3
/** She takes at least this long to type her first request. */
const FIRST_REQUEST_MS = 2000

const { values, positionals } = parseArgs({
  options: { frames: { type: 'boolean' }, locked: { type: 'boolean' } },
  allowPositionals: true,
})
const sizes = positionals.length > 0 ? positionals.map(Number) : [1000, 10_000, 100_000]

async function measure(size: number, record: Recorder): Promise<void> {
  using data = mkdtempDisposableSync(join(tmpdir(), 'linden-bench-'))
  await copyProfile(size, data.path)
  if (values.locked) lock(data.path, record)
  if (values.frames) return await countSlowFrames(data.path, record)
  record('Disk, KB per 1,000 messages', statSync(join(data.path, DATABASE_FILE)).size / size)

  for (let launch = 1; launch <= LAUNCHES; launch++) {
    await using window = await openWindow(data.path, ['--model', 'none'], HEAP_PROBE)
    record('Launch to a readable conversation', window.launchMs)
    if (launch < LAUNCHES) continue
    await window.page.waitForTimeout(FIRST_REQUEST_MS)
    await timeTasks(window, record)
    await timeCards(window, record)
    await timeFind(window, record)
    await weigh(window, record)
  }
  timeCommandLine(data.path, record)
}

/** The window and the verbs then open it by the same variable. */
function lock(data: string, record: Recorder): void {
  process.env.LINDEN_PASSWORD = 'three plain words'
  const started = performance.now()
  execFileSync(process.execPath, ['bin/linden.js', 'lock', '--data', data], { stdio: 'pipe' })
  record('Command line: lock', performance.now() - started)
}

function inBrief(samples: number[]): string {
  const [median, worst] = [0.5, 1].map((fraction) => Math.round(percentile(samples, fraction)))
  return samples.length > 1 ? `${median} (${worst})` : `${median}`
}

const table: Record<string, Record<number, string>> = {}
for (const size of sizes) {
  const samples: Record<string, number[]> = {}
  await measure(size, (name, value) => (samples[name] ??= []).push(value))
  for (const [name, ofName] of Object.entries(samples)) (table[name] ??= {})[size] = inBrief(ofName)
}
console.log('Median (worst), in ms unless named')
console.table(table)
