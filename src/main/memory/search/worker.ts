import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { openFinder } from './finder.ts'

createBirpc(openFinder(workerData as string), {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
})
