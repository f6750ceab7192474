import { CannotRunError, withChild, type Spawn } from '../child.ts'
import { DownloadError } from '../download.ts'
import type { ChatProcess } from './process.ts'

/** Starts the engine with no model, so that nobody fetches gigabytes that this computer cannot use. */
export async function assertEngineRuns(spawn: Spawn, closing: AbortSignal): Promise<void> {
  try {
    if (!(await withChild<ChatProcess, boolean>(spawn, 'chat', closing, ({ call }) => call.canRun())))
      throw new CannotRunError()
  } catch (error) {
    throw error instanceof CannotRunError
      ? new DownloadError('cannotRun', 'The chat engine cannot run on this computer, so no chat model was fetched.')
      : new DownloadError('load', 'The chat engine would not start, so no chat model was fetched.')
  }
}
