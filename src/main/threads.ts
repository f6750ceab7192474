import { Worker, type MessagePort, type WorkerOptions } from 'node:worker_threads'
import { builtEntry } from './built-entry.ts'

/** Without the options that this process was started with, which a thread may refuse. */
export function spawnThread(name: Parameters<typeof builtEntry>[0], options: WorkerOptions): Worker {
  return new Worker(builtEntry(name), { ...options, execArgv: [] })
}

/** Either end of a thread, as birpc wants it. A call has no time limit. */
export function channelOver(port: Worker | MessagePort | null) {
  return {
    post: (message: unknown) => port?.postMessage(message),
    on: (listener: (message: unknown) => void) => port?.on('message', listener),
    timeout: -1,
  }
}
