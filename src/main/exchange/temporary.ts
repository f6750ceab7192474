import { rmSync } from 'node:fs'
import { rm } from 'node:fs/promises'

const WHOLLY = { recursive: true, force: true }

/** Removes a file or folder when it is disposed of, and at once on `signal`, since the process may be about to end. */
export function temporary(path: string, signal?: AbortSignal): AsyncDisposable {
  function removeNow(): void {
    try {
      rmSync(path, WHOLLY)
    } catch {
      // Windows may refuse while it is open. Disposal tries again.
    }
  }
  signal?.addEventListener('abort', removeNow)
  return {
    async [Symbol.asyncDispose]() {
      // A failure here, as when the stick has been pulled out, would hide the one that says why.
      await rm(path, { ...WHOLLY, maxRetries: 3 }).catch(() => undefined)
      signal?.removeEventListener('abort', removeNow)
    },
  }
}
