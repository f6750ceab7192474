import { fork, type Serializable } from 'node:child_process'
import type { Spawn } from './child.ts'

export const forkUnderNode: Spawn = (modulePath, env) => {
  // Standard output belongs to the command line's results.
  const child = fork(modulePath, {
    env,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  return {
    // A write to a process that has died fails here, and is reported by its exit.
    post: (message) => child.send(message as Serializable, () => undefined),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.once('exit', listener).once('error', listener),
    kill: () => child.kill('SIGKILL'),
  }
}
