import type { SpeechModelStatus } from '../../../shared/dictation-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { Entry } from '../catalogue.ts'
import { startChild, type Spawn } from '../child.ts'
import { DownloadError } from '../download.ts'
import type { FetchOptions, FetchProgress, Library } from '../library.ts'
import { supervise } from '../supervised.ts'
import type { SpeechProcess } from './process.ts'

export type Transcriber = ReturnType<typeof createTranscriber>

interface Options extends Partial<Pick<FetchOptions, 'onProgress'>>, Pick<FetchOptions, 'signal'> {
  spawn: Spawn
  library: Library
  onChange: () => void
}

/** The speech model. It has a download and a status of its own, so that nothing else ever waits for it. */
export function createTranscriber(entry: Entry, { spawn, library, signal, onProgress, onChange }: Options) {
  const process = supervise<SpeechProcess>({
    start: (onExit) => startChild(spawn, 'speech', { onExit }),
    load: (child) => child.call.load(library.folderOf(entry)),
  })
  let status: SpeechModelStatus = { phase: library.isReady(entry) ? 'ready' : 'missing' }
  let fetching: Promise<void> | null = null

  function enter(next: SpeechModelStatus): void {
    if (signal.aborted || JSON.stringify(next) === JSON.stringify(status)) return
    status = next
    onChange()
  }

  function report(progress: FetchProgress): void {
    onProgress?.(progress)
    if (progress.step !== 'fetching') return
    enter({ phase: 'fetching', percent: Math.floor((100 * progress.receivedBytes) / progress.totalBytes) })
  }

  async function fetch(): Promise<void> {
    if (library.isReady(entry)) return enter({ phase: 'ready' })
    enter({ phase: 'fetching', percent: 0 })
    try {
      await library.fetchBest([entry], { onProgress: report, signal })
      enter({ phase: 'ready' })
    } catch (error) {
      enter({ phase: 'failed', problem: error instanceof DownloadError ? error.problem : 'disk' })
      throw error
    }
  }

  return {
    status: () => status,
    fetch: () => (fetching ??= fetch().finally(() => (fetching = null))),
    async load(): Promise<void> {
      await process.ready()
    },
    /** At most 30 seconds. A sound that is not speech gives no words. */
    transcribe: async (samples: Float32Array, language: Language) =>
      (await process.ready()).call.transcribe(samples, language),
    release: process.release,
    close: process.close,
  }
}
