import { createBirpc } from 'birpc'
import { channelOver, spawnThread } from '../../threads.ts'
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
    const worker = spawnThread('search', { workerData: file })
    const call = createBirpc<Asking, object>({}, channelOver(worker))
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
