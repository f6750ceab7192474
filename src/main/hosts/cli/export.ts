import { writerFor } from '../../exchange/writers.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { openApp, type LaunchOptions } from '../open-app.ts'

export function exportFile(file: string, options: LaunchOptions): void {
  const writer = writerFor(file)
  const app = openApp({ ...options, model: 'none' }, { spawn: forkUnderNode })
  try {
    app.export(file, writer)
    console.log(file)
  } finally {
    app.close()
  }
}
