import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { DownloadStatus } from '../../shared/view-state.ts'
import { DownloadError } from './download.ts'
import { percentOf, type FetchOptions, type FetchProgress } from './library.ts'

export interface Watchers {
  /** Linden is closing. */
  signal: AbortSignal
  onProgress: FetchOptions['onProgress'] | undefined
  onChange: () => void
}

/** One download at a time, with its status. The file at `note` says, across launches, that one was begun and is not done. */
export function createFetching(note: string, { signal: closing, onProgress, onChange }: Watchers) {
  let status: DownloadStatus | null = null
  let running: { done: Promise<void>; stopping: AbortController } | null = null

  function enter(next: DownloadStatus | null): void {
    if (closing.aborted || isDeepStrictEqual(next, status)) return
    status = next
    onChange()
  }

  function report(progress: FetchProgress): void {
    onProgress?.(progress)
    if (progress.step !== 'fetching') return enter({ phase: 'preparing' })
    if (status?.phase !== 'fetching') {
      mkdirSync(dirname(note), { recursive: true })
      writeFileSync(note, '')
    }
    enter({ phase: 'fetching', percent: percentOf(progress), megabytes: Math.round(progress.totalBytes / 1e6) })
  }

  async function attempt(work: (options: FetchOptions) => Promise<void>, stopping: AbortSignal): Promise<void> {
    try {
      await work({ onProgress: report, signal: AbortSignal.any([closing, stopping]) })
      rmSync(note, { force: true })
      enter(null)
    } catch (error) {
      if (stopping.aborted) return enter(null)
      const problem = error instanceof DownloadError ? error.problem : 'disk'
      if (!closing.aborted && problem !== 'connection') rmSync(note, { force: true })
      enter({ phase: 'failed', problem })
      throw error
    }
  }

  return {
    /** Null while there is neither a download nor a failure to show. */
    status: () => status,
    wasCutShort: () => existsSync(note),
    /** Joins the one under way, if there is one. */
    run(work: (options: FetchOptions) => Promise<void>): Promise<void> {
      if (running) return running.done
      const stopping = new AbortController()
      running = { stopping, done: attempt(work, stopping.signal).finally(() => (running = null)) }
      enter({ phase: 'preparing' })
      return running.done
    },
    /** What has come is kept, but is not gone on with unasked. */
    async stop(): Promise<void> {
      running?.stopping.abort()
      await running?.done.catch(() => undefined)
      rmSync(note, { force: true })
      enter(null)
    },
  }
}
