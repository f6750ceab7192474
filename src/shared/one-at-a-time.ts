export type InTurn = ReturnType<typeof oneAtATime>

/** Returns a function that runs each job after the one before has ended, however that ended. */
export function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve()
  return <Value>(work: () => Promise<Value>): Promise<Value> => {
    const job = last.then(work)
    last = job.catch(() => undefined)
    return job
  }
}
