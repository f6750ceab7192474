export interface Clock {
  now: () => number
  /** Returns a way to cancel. */
  after: (ms: number, work: () => void) => () => void
}

/** The computer's clock, or one that was set to `startsAt` just now. */
export function systemClock(startsAt?: number): Clock {
  const offset = startsAt === undefined ? 0 : startsAt - Date.now()
  return {
    now: () => Date.now() + offset,
    after(ms, work) {
      const timer = setTimeout(work, ms)
      return () => clearTimeout(timer)
    },
  }
}
