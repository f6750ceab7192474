import { setImmediate, setTimeout } from 'node:timers/promises'

/** Half a frame. */
const SLICE_MS = 8
const LOOK_AGAIN_MS = 50

/**
 * Awaited between the steps of long work on the core's thread. It lets all else have a turn, waits for as long as
 * `mustWait`, and throws once stopped.
 */
export function createPace(signal?: AbortSignal, mustWait?: () => boolean): () => Promise<void> {
  let since = performance.now()
  return async () => {
    if (performance.now() - since > SLICE_MS) {
      await setImmediate()
      since = performance.now()
    }
    while (!signal?.aborted && mustWait?.()) await setTimeout(LOOK_AGAIN_MS)
    signal?.throwIfAborted()
  }
}
