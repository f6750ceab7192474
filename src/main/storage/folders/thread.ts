import { once } from 'node:events'
import type { ChooserView } from '../../../shared/chooser-view.ts'
import type { CommandInput } from '../../../shared/commands.ts'
import { spawnThread } from '../../threads.ts'

export type Look = CommandInput<'chooser.look'>
export type Sight = Partial<Omit<ChooserView, 'isLooking'>>

/** A drive that never answers holds this thread alone. Node's own file calls would use up the four that all others share. */
export async function lookInThread(look: Look, signal: AbortSignal): Promise<Sight> {
  const worker = spawnThread('folders', { workerData: look })
  try {
    const [sight] = (await once(worker, 'message', { signal })) as [Sight]
    return sight
  } finally {
    // Nobody waits for it any more, so neither does its failure matter.
    void worker.on('error', () => undefined).terminate()
  }
}
