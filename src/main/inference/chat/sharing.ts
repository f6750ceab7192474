import { cpus } from 'node:os'

/** Long enough for the system's coarse counters. */
const WINDOW_MS = 200
/** The window's own drawing takes less of a core than this. */
const BUSY_CORE = 0.6

/** llama.cpp's threads spin while they wait for each other, so one more than there are free cores is many times slower. */
export function threadsFor(most: number, cores: number, coresInOtherUse: number): number {
  return Math.max(1, Math.min(most, cores - Math.floor(coresInOtherUse + 1 - BUSY_CORE)))
}

/** Returns a function to call between evaluations. It gives the threads that suit what else the computer is doing. */
export function watchOtherWork(most: number): () => number {
  let last = sample()
  let threads = most
  return () => {
    if (performance.now() - last.at < WINDOW_MS) return threads
    const now = sample()
    threads = threadsFor(most, now.cores, (now.othersMs - last.othersMs) / (now.at - last.at))
    last = now
    return threads
  }
}

function sample() {
  const cores = cpus()
  const { user, system } = process.cpuUsage()
  const busyMs = cores.reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0)
  return { at: performance.now(), cores: cores.length, othersMs: busyMs - (user + system) / 1000 }
}
