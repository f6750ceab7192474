import { createBirpc, type BirpcReturn } from 'birpc'
import { builtEntry } from '../built-entry.ts'

/** A process of our own, as Electron's `utilityProcess` or Node's `fork` gives it. */
export interface ChildPort {
  post: (message: unknown) => void
  onMessage: (listener: (message: unknown) => void) => void
  /** The listener is given the exit status, and under Node the signal. */
  onExit: (listener: (...ending: unknown[]) => void) => void
  kill: () => void
}

export type Spawn = (modulePath: string, env: NodeJS.ProcessEnv) => ChildPort

export class ProcessEndedError extends Error {
  override name = 'ProcessEndedError'
}

/** Starting it again would end the same way. */
export class CannotRunError extends ProcessEndedError {
  override name = 'CannotRunError'
  override message = 'A model’s engine cannot run on this computer.'
}

/** Node names the signal. Electron gives the system's status: 4, or 132 with a core dump, or Windows' own number. */
const ILLEGAL_INSTRUCTION: unknown[] = ['SIGILL', 4, 132, 0xc000001d, 0xc000001d | 0]

type EntryName = 'chat' | 'embedding' | 'speech' | 'gguf'

export interface Child<Remote extends object> {
  call: BirpcReturn<Remote, object>
  kill: () => void
}

/** Starts a built entry. When it ends, for any reason, each call still open fails with ProcessEndedError. */
export function startChild<Remote extends object>(
  spawn: Spawn,
  entry: EntryName,
  { functions = {}, onExit }: { functions?: object; onExit?: (error: ProcessEndedError) => void } = {},
): Child<Remote> {
  const modulePath = builtEntry(entry)
  const port = spawn(modulePath, { ...process.env, ORT_DISABLE_TELEMETRY: '1' })
  const call = createBirpc<Remote, object>(functions, { post: port.post, on: port.onMessage, timeout: -1 })
  port.onExit((...ending) => {
    const isIllegal = ending.some((part) => ILLEGAL_INSTRUCTION.includes(part))
    const error = isIllegal ? new CannotRunError() : new ProcessEndedError(`The ${entry} process ended.`)
    onExit?.(error)
    call.$close(error)
  })
  return { call, kill: port.kill }
}

/** A process for one piece of work. It ends with the work, or with `signal`. */
export async function withChild<Remote extends object, Value>(
  spawn: Spawn,
  entry: EntryName,
  signal: AbortSignal,
  work: (child: Child<Remote>) => Promise<Value>,
): Promise<Value> {
  signal.throwIfAborted()
  const child = startChild<Remote>(spawn, entry)
  signal.addEventListener('abort', child.kill)
  try {
    return await work(child)
  } finally {
    signal.removeEventListener('abort', child.kill)
    child.kill()
  }
}
