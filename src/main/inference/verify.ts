import { createHash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { filesOf, type Entry } from './catalogue.ts'

export interface Verdict {
  id: string
  state: 'sound' | 'damaged' | 'absent'
  /** The full name of each file that is missing, unreadable or not what the catalogue pins. */
  damaged: string[]
}

/** Reads a piece at a time, so other work goes on meanwhile. */
export async function sha256Of(path: string, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(path), hash, { signal })
  return hash.digest('hex')
}

export async function isSound(path: string, { sha256 }: { sha256: string }, signal: AbortSignal): Promise<boolean> {
  return (await sha256Of(path, signal).catch(() => signal.throwIfAborted())) === sha256
}

/** `folder` is the model's own. */
export async function verify(entry: Entry, folder: string, signal: AbortSignal): Promise<Verdict> {
  const files = filesOf(entry).map(({ path, sha256 }) => ({ path: join(folder, path), sha256 }))
  if (!files.some(({ path }) => existsSync(path))) return { id: entry.id, state: 'absent', damaged: [] }
  const damaged = []
  for (const file of files) if (!(await isSound(file.path, file, signal))) damaged.push(file.path)
  return { id: entry.id, state: damaged.length > 0 ? 'damaged' : 'sound', damaged }
}
