import { utilityProcess } from 'electron'
import type { Spawn } from '../../inference/child.ts'

export const forkUnderElectron: Spawn = (modulePath, env) => {
  const child = utilityProcess.fork(modulePath, [], { env, serviceName: 'Linden model' })
  let hasEnded = false
  child.once('exit', () => (hasEnded = true))
  // With no listener, a fatal error in the child would be thrown here. Its exit follows, and reports it.
  child.on('error', () => undefined)
  return {
    post(message) {
      // A message posted from within an `exit` listener can crash the main process.
      if (!hasEnded) child.postMessage(message)
    },
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.once('exit', listener),
    kill() {
      // Until it has spawned there is nothing to kill.
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}
