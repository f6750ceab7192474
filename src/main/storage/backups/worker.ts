import { parentPort, workerData } from 'node:worker_threads'
import { copy, inspect } from './copying.ts'
import type { Answer, Job } from './thread.ts'

function answerTo({ from, to }: Job): Answer {
  try {
    return { contents: to ? copy(from, to) : inspect(from) }
  } catch (error) {
    // Only an error's message would cross to the other thread.
    const { name, message, code } = error as NodeJS.ErrnoException
    return { failure: { name, message, code } }
  }
}

parentPort?.postMessage(answerTo(workerData as Job))
