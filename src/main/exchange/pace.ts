import { setImmediate } from 'node:timers/promises'

/** Half a frame. */
const SLICE_MS = 8

/** Awaited between the steps of long work on the core's thread. It lets all else have a turn, and throws once stopped. */
export function createPace(signal?: AbortSignal): () => Promise<void> {
  let since = performance.now()
  return async () => {
    if (performance.now() - since > SLICE_MS) {
      await setImmediate()
      since = performance.now()
    }
    signal?.throwIfAborted()
  }
}
