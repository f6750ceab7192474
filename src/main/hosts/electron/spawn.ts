import { utilityProcess } from 'electron'
import type { Spawn } from '../../inference/child.ts'

export const forkUnderElectron: Spawn = (modulePath, env) => {
  const child = utilityProcess.fork(modulePath, [], { env, serviceName: 'Linden model' })
  return {
    post: (message) => child.postMessage(message),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.once('exit', listener),
    kill: () => child.kill(),
  }
}
