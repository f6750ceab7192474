import { startChild, type Spawn } from '../child.ts'
import type { GgufProcess } from './process.ts'

/** Converts in a process of its own, because it takes a core for many seconds. */
export async function prepareGguf(
  spawn: Spawn,
  folder: string,
  destination: string,
  signal: AbortSignal,
): Promise<void> {
  const child = startChild<GgufProcess>(spawn, 'gguf')
  signal.addEventListener('abort', child.kill)
  try {
    await child.call.convertToGguf(folder, destination)
  } finally {
    signal.removeEventListener('abort', child.kill)
    child.kill()
  }
}
