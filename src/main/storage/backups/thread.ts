import { once } from 'node:events'
import { spawnThread } from '../../threads.ts'
import type { Contents } from '../../../shared/backups-view.ts'
import type { DatabaseFile } from '../database.ts'

/** Without `to`, the file is only checked. */
export interface Job {
  from: DatabaseFile
  to?: DatabaseFile
}

export type Answer = { contents: Contents } | { failure: { name: string; message: string; code: string | undefined } }

/** Copying and checking take seconds on a long history, so each has a thread of its own. */
export async function inThread(job: Job): Promise<Contents> {
  const worker = spawnThread('backup', { workerData: job })
  const [answer] = (await once(worker, 'message')) as [Answer]
  if ('failure' in answer) throw Object.assign(new Error(answer.failure.message), answer.failure)
  return answer.contents
}
