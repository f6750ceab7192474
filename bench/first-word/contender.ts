import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { modelSource } from '../../src/main/hosts/environment.ts'

export const MODEL = { id: 'smollm2-360m', contextSize: 2048 }
export const MODEL_PATH = join(modelSource().folder, MODEL.id, 'model-q8_0.gguf')
const READING_MS = 15_000

export interface Turn {
  firstWordMs: number
  /** From the first word to the last. */
  writingMs: number
  words: number
  evaluatedTokens: number
  byModel: boolean
  hasRecall?: boolean
  /** Old turns had been dropped since the turn before. */
  didOverflow: boolean
}

export interface Contender extends AsyncDisposable {
  ask: (text: string) => Promise<Turn>
  /** How long it may wait before it starts any work of its own. */
  delayMs: number
  pid: number
}

/** Her reading pause. With `isCutShort` it ends once the computer is idle, since the rest would change nothing. */
export async function readingPause({ delayMs }: Contender, isCutShort: boolean): Promise<void> {
  const ends = performance.now() + READING_MS
  await sleep(isCutShort ? delayMs : READING_MS)
  const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys + times.nice, 0)
  while (performance.now() < ends) {
    const before = busyMs()
    await sleep(200)
    if (busyMs() - before < 60) return
  }
}

/** Of a process and all that it has started, model included. */
export function megabytesOf(pid: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
  const kilobytes = (id: number): number =>
    rows.reduce((sum, [own = 0, parent, size = 0]) => sum + (own === id ? size : parent === id ? kilobytes(own) : 0), 0)
  return kilobytes(pid) / 1024
}
