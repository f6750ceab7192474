import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { DatabaseFile } from '../../storage/database.ts'
import { openFinder } from './finder.ts'

createBirpc(openFinder(workerData as DatabaseFile), {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
})
