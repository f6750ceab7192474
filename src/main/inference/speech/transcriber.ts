import { join } from 'node:path'
import type { SpeechModelStatus } from '../../../shared/dictation-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { Entry } from '../catalogue.ts'
import { startChild, type Spawn } from '../child.ts'
import { createFetching, type Watchers } from '../fetching.ts'
import type { Library } from '../library.ts'
import { supervise } from '../supervised.ts'
import type { SpeechProcess } from './process.ts'

export type Transcriber = ReturnType<typeof createTranscriber>

interface Options extends Watchers {
  spawn: Spawn
  library: Library
  cache: string
}

/** The speech model. It has a download and a status of its own, so that nothing else ever waits for it. */
export function createTranscriber(entry: Entry, { spawn, library, cache, ...watchers }: Options) {
  const process = supervise<SpeechProcess>({
    start: (onExit) => startChild(spawn, 'speech', { onExit }),
    load: (child) => child.call.load(library.folderOf(entry)),
  })
  const fetching = createFetching(join(cache, 'speech.begun'), watchers)
  const fetch = () => fetching.run((options) => library.fetchBest([entry], options))

  return {
    status(): SpeechModelStatus {
      const download = fetching.status()
      if (download?.phase === 'preparing') return { phase: 'fetching', percent: 0 }
      return download ?? { phase: library.isReady(entry) ? 'ready' : 'missing' }
    },
    fetch,
    /** Goes on with a download that was cut short. Its failure is in the status. */
    resume(): void {
      if (fetching.wasCutShort()) fetch().catch(() => undefined)
    },
    fetching,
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
