import type { dictationCommands, DictationView } from '../../../shared/dictation-view.ts'
import { RefusedError, type Core } from '../core.ts'
import type { Handlers } from '../handlers.ts'

/** The speech model holds much memory, and loads again in less time than a sentence takes to say. */
const RELEASE_AFTER_MS = 2 * 60_000

/** Writes down stretches of speech, in order. The sound is only ever in memory, and the words go only to the window. */
export function createDictation({ models: { speech }, settings, clock, report }: Core, onChange: () => void) {
  let take: DictationView['take'] = null
  let queue = Promise.resolve()
  let cancelRelease: (() => void) | undefined
  let isClosed = false

  function inTurn(work: () => Promise<void>): void {
    queue = queue.then(async () => {
      cancelRelease?.()
      await work().catch(report)
      if (!isClosed) cancelRelease = clock.after(RELEASE_AFTER_MS, speech.release)
    })
  }

  async function wordsIn(samples: Float32Array): Promise<string | null> {
    const transcribe = () => speech.transcribe(samples, settings.read().language)
    try {
      // A process that died is started again, so that she need not say it twice.
      return await transcribe().catch(transcribe)
    } catch (error) {
      report(error)
      return null
    }
  }

  const handlers: Pick<Handlers, keyof typeof dictationCommands> = {
    'dictation.start'({ key }) {
      if (speech.status().phase !== 'ready') throw new RefusedError('notFound')
      take = { key, stretches: [] }
      inTurn(speech.load)
    },
    'dictation.hear'({ key, audio }) {
      const isInHand = () => take?.key === key
      if (!isInHand()) throw new RefusedError('notFound')
      inTurn(async () => {
        const words = isInHand() ? await wordsIn(samplesOf(audio)) : null
        if (take?.key !== key) return
        take = { key, stretches: [...take.stretches, words] }
        onChange()
      })
    },
    'dictation.end'({ key }) {
      if (take?.key === key) take = null
    },
    // A failure is in the model's status, which the window shows.
    'dictation.fetch': () => void speech.fetch().catch(report),
  }

  return {
    handlers,
    /** Loads the model as a dictation would, so that its memory is given back afterwards. */
    load: () => new Promise<void>((resolve, reject) => inTurn(() => speech.load().then(resolve, reject))),
    view: (): DictationView => ({ model: speech.status(), take }),
    close(): void {
      isClosed = true
      take = null
      cancelRelease?.()
    },
  }
}

function samplesOf(base64: string): Float32Array {
  const bytes = Buffer.from(base64, 'base64')
  return Float32Array.from({ length: bytes.length >> 1 }, (_, index) => bytes.readInt16LE(2 * index) / 2 ** 15)
}
