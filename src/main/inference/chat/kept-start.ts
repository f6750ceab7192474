import { hash } from 'node:crypto'
import { mkdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import type { Token } from 'node-llama-cpp'
import type { Lane } from './lane.ts'

/**
 * Puts the fixed start of the prompt in a lane's cache, from a file where an earlier launch has left one. It holds only
 * Linden's rules, nothing of hers. `engineKey` must differ wherever the model or the way it is run does.
 */
export async function restoreStart(
  lane: Lane,
  tokens: Token[],
  { folder, engineKey }: { folder: string; engineKey: string },
  signal: AbortSignal,
): Promise<void> {
  const isCached = () => lane.cachedOf(tokens) >= tokens.length
  if (isCached()) return
  const path = join(folder, `${hash('sha256', `${engineKey} ${tokens.join()}`).slice(0, 16)}.state`)
  // The file is only a short cut, so one that is missing, damaged or cannot be written costs a few seconds and no more.
  if (lane.cachedOf(tokens) < tokens.length / 2) {
    // A load that fails forgets what was evaluated, but does not remove it.
    await lane.sequence.clearHistory()
    await lane.sequence.loadStateFromFile(path, { acceptRisk: true }).catch(() => undefined)
  }
  if (isCached()) return
  await lane.catchUp(tokens, signal)
  if (isCached()) await save(lane, folder, path).catch(() => undefined)
}

async function save({ sequence }: Lane, folder: string, path: string): Promise<void> {
  await mkdir(folder, { recursive: true })
  await sequence.saveStateToFile(`${path}.${process.pid}`)
  await rename(`${path}.${process.pid}`, path)
}
