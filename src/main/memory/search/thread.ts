import { Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { builtEntry } from '../../built-entry.ts'
import type { DatabaseFile } from '../../storage/database.ts'
import type { Finder } from './finder.ts'

type Asking = Omit<Finder, 'close'>

export type RemoteFinder = {
  [Name in keyof Asking]: (...input: Parameters<Asking[Name]>) => Promise<ReturnType<Asking[Name]>>
} & { close: () => Promise<void> }

/** A finder in a thread, so that no search holds up the window. It starts when first needed, and again after a failure. */
export function finderInThread(file: DatabaseFile): RemoteFinder {
  let running: ReturnType<typeof start> | null = null
  let isClosed = false

  function start() {
    if (isClosed) throw new Error('The finder has been closed.')
    const worker = new Worker(builtEntry('search'), {
      workerData: file,
      execArgv: [],
    })
    const call = createBirpc<Asking, object>(
      {},
      { post: (message) => worker.postMessage(message), on: (listener) => worker.on('message', listener), timeout: -1 },
    )
    const end = (cause: unknown) => {
      if (running?.worker === worker) running = null
      call.$close(new Error('The search thread ended.', { cause }))
    }
    worker.once('error', end).once('exit', end)
    return { worker, call }
  }

  const remote = () => (running ??= start()).call
  return {
    prepare: () => remote().prepare(),
    dropWords: async () => running?.call.dropWords(),
    search: (...input) => remote().search(...input),
    recall: (...input) => remote().recall(...input),
    async close(): Promise<void> {
      isClosed = true
      await running?.worker.terminate()
    },
  }
}
