import { writerFor } from '../../exchange/writers.ts'
import type { LaunchOptions } from '../open-app.ts'
import { withApp } from './with-app.ts'

export async function exportFile(file: string, options: LaunchOptions): Promise<void> {
  const writer = writerFor(file)
  await withApp(options, (app) => app.export(file, writer))
  console.log(file)
}
