import type { Mishap } from '../../../shared/exchange-view.ts'
import { WordedError } from '../../../shared/worded.ts'

export interface Listeners {
  report: (error: unknown) => void
  onChange: () => void
}

export interface Work<Step> {
  signal: AbortSignal
  /** Shows how far it has come. */
  show: (step: Step) => void
}

/** One piece of work on a file at a time, with the step that its page shows. */
export function createFileWork<Step>({ report, onChange }: Listeners) {
  let step: Step | Mishap | { step: 'stopping' } | null = null
  let running: AbortController | null = null
  let isClosed = false

  function show(next: typeof step): void {
    step = next
    if (!isClosed) onChange()
  }

  return {
    step: () => step,
    /** A second press, while the first is at work, does nothing. `inWords` is for a failure that has none of its own. */
    start(first: Step, work: (work: Work<Step>) => Promise<Step>, inWords: (error: unknown) => WordedError): void {
      if (running) return
      const { signal } = (running = new AbortController())
      step = first
      work({ signal, show: (next) => (signal.aborted ? undefined : show(next)) })
        .catch((error: unknown): Mishap => {
          if (signal.aborted) return { step: 'stopped' }
          if (error instanceof WordedError) return { step: 'failed', cause: error.words }
          report(error)
          return { step: 'failed', cause: inWords(error).words }
        })
        .then((last) => {
          running = null
          show(last)
        })
        .catch(report)
    },
    stop(): void {
      if (!running) return
      step = { step: 'stopping' }
      running.abort()
    },
    dismiss(): void {
      if (!running) step = null
    },
    close(): void {
      isClosed = true
      running?.abort()
    },
  }
}
