import { createBirpc, type BirpcReturn } from 'birpc'
import { builtEntry } from '../built-entry.ts'

/** A process of our own, as Electron's `utilityProcess` or Node's `fork` gives it. */
export interface ChildPort {
  post: (message: unknown) => void
  onMessage: (listener: (message: unknown) => void) => void
  onExit: (listener: () => void) => void
  kill: () => void
}

export type Spawn = (modulePath: string, env: NodeJS.ProcessEnv) => ChildPort

export class ProcessEndedError extends Error {
  override name = 'ProcessEndedError'
}

export interface Child<Remote extends object> {
  call: BirpcReturn<Remote, object>
  kill: () => void
}

/** Starts a built entry. When it ends, for any reason, each call still open fails with ProcessEndedError. */
export function startChild<Remote extends object>(
  spawn: Spawn,
  entry: 'chat' | 'embedding' | 'speech' | 'gguf',
  { functions = {}, onExit }: { functions?: object; onExit?: () => void } = {},
): Child<Remote> {
  const modulePath = builtEntry(entry)
  const port = spawn(modulePath, { ...process.env, ORT_DISABLE_TELEMETRY: '1' })
  const call = createBirpc<Remote, object>(functions, { post: port.post, on: port.onMessage, timeout: -1 })
  port.onExit(() => {
    onExit?.()
    call.$close(new ProcessEndedError(`The ${entry} process ended.`))
  })
  return { call, kill: port.kill }
}
