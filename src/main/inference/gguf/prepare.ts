import { withChild, type Spawn } from '../child.ts'
import type { GgufProcess } from './process.ts'

/** Converts in a process of its own, because it takes a core for many seconds. */
export function prepareGguf(spawn: Spawn, folder: string, destination: string, signal: AbortSignal): Promise<void> {
  return withChild<GgufProcess, undefined>(spawn, 'gguf', signal, async ({ call }) => {
    await call.convertToGguf(folder, destination)
  })
}
