import { startChild, type Spawn } from '../child.ts'
import { supervise } from '../supervised.ts'
import type { EmbeddingProcess } from './process.ts'

export interface Embedder {
  /** Stored with each vector. */
  id: string
  /** A vector of length one, or null when the model is missing or has failed: callers then go by the words alone. */
  embed: (text: string) => Promise<Float32Array | null>
}

const MAX_CHARACTERS = 1000

export function createEmbedder(spawn: Spawn, model: { id: string; folder: () => string; isReady: () => boolean }) {
  const process = supervise<EmbeddingProcess>({
    start: (onExit) => startChild(spawn, 'embedding', { onExit }),
    load: (child) => child.call.load(model.folder()),
  })

  async function embed(text: string): Promise<Float32Array | null> {
    if (process.phase() !== 'ready' && !model.isReady()) return null
    try {
      return await (await process.ready()).call.embed(text.slice(0, MAX_CHARACTERS))
    } catch {
      return null
    }
  }

  return { id: model.id, embed, close: process.close }
}
