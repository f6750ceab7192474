import type { Core } from '../core.ts'

const RETRY_MS = 5000

export function isDiskFailure(error: unknown): boolean {
  const { code } = (error ?? {}) as { code?: unknown }
  return typeof code === 'string' && /^SQLITE_(?:FULL|IOERR)/.test(code)
}

/** A turn that the disk will not take waits, and is taken up again every few seconds until there is room. */
export function createStall({ clock, report }: Core, { retry, onChange }: Record<'retry' | 'onChange', () => void>) {
  let isStalled = false
  let cancelRetry: (() => void) | null = null

  function retrySoon(): void {
    cancelRetry ??= clock.after(RETRY_MS, () => {
      cancelRetry = null
      try {
        retry()
      } catch (error) {
        onFailure(error)
      }
    })
  }

  function onFailure(error: unknown): void {
    // Once is enough for the same full disk.
    if (!isStalled || !isDiskFailure(error)) report(error)
    if (!isDiskFailure(error)) return
    isStalled = true
    retrySoon()
    try {
      onChange()
    } catch (cause) {
      report(cause)
    }
  }

  return {
    onFailure,
    retrySoon,
    /** From the failure until a turn has been stored again. */
    isStalled: () => isStalled,
    isWaiting: () => cancelRetry !== null,
    end: () => void (isStalled = false),
    close: () => cancelRetry?.(),
  }
}
