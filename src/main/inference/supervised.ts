import { CannotRunError, type Child } from './child.ts'

export type Phase = 'stopped' | 'loading' | 'ready' | 'failed'

interface Supervision<Remote extends object> {
  start: (onExit: (error: unknown) => void) => Child<Remote>
  load: (child: Child<Remote>) => Promise<void>
  onPhase?: () => void
}

/** Every keystroke can ask for a model, so one that keeps failing to load is left alone for a while. */
const ATTEMPTS_BEFORE_REST = 2
const REST_MS = 60_000
/** The first may be the fault of a graphics driver, which the second does without. */
const ATTEMPTS_IF_UNFIT = 2

/** A model's process, started when it is first needed and again when it is next needed after a crash. */
export function supervise<Remote extends object>({ start, load, onPhase }: Supervision<Remote>) {
  let current: { child: Child<Remote>; loaded: Promise<Child<Remote>> } | null = null
  let phase: Phase = 'stopped'
  let failure: { error: unknown; count: number; at: number } | null = null
  let timesUnfit = 0
  let isClosed = false
  const cannotRun = () => timesUnfit >= ATTEMPTS_IF_UNFIT

  function enter(next: Phase): void {
    phase = next
    if (!isClosed) onPhase?.()
  }

  function launch() {
    const child = start((error) => {
      if (current?.child !== child) return
      if (phase === 'ready' && error instanceof CannotRunError) timesUnfit++
      current = null
      enter(phase === 'ready' ? 'stopped' : 'failed')
    })
    const loaded = load(child).then(
      () => {
        failure = null
        enter('ready')
        return child
      },
      (error: unknown) => {
        if (error instanceof CannotRunError) timesUnfit++
        failure = { error, count: (failure?.count ?? 0) + 1, at: performance.now() }
        current = null
        child.kill()
        enter('failed')
        throw error
      },
    )
    return { child, loaded }
  }

  return {
    phase: () => phase,
    /** It is then left alone until the next launch. */
    cannotRun,
    async ready(): Promise<Child<Remote>> {
      if (isClosed) throw new Error('The models have been closed.')
      if (current) return current.loaded
      if (cannotRun()) throw new CannotRunError()
      if (failure && failure.count >= ATTEMPTS_BEFORE_REST && performance.now() - failure.at < REST_MS) {
        throw failure.error
      }
      const { loaded } = (current = launch())
      enter('loading')
      return loaded
    },
    /** Gives its memory back until it is next needed. Call only while nothing is being asked of it. */
    release(): void {
      current?.child.kill()
      current = null
      enter('stopped')
    },
    close(): void {
      isClosed = true
      current?.child.kill()
    },
  }
}
