import { messageOf } from '../../../shared/message-of.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { createModels } from '../../inference/models.ts'
import { modelSource } from '../environment.ts'
import type { LaunchOptions } from '../open-app.ts'
import { progressPrinter } from './progress.ts'

export async function fetchModels({ model }: LaunchOptions): Promise<void> {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: model, onProgress: progressPrinter() })
  await models.fetch()
  try {
    await models.speech.fetch()
    console.log(`The models are ready in ${modelSource().folder}`)
  } catch (error) {
    console.error(`Dictation will not work until this is run again: ${messageOf(error)}`)
    console.log(`The other models are ready in ${modelSource().folder}`)
  }
}

export function listModels({ json }: { json?: boolean }): void {
  for (const { id, ready, licence, files } of createModels({ ...modelSource(), spawn: forkUnderNode }).list()) {
    const bytes = files.reduce((sum, file) => sum + file.bytes, 0)
    const row = `${id.padEnd(18)} ${(ready ? 'ready' : 'not fetched').padEnd(12)} ${String(Math.round(bytes / 1e6)).padStart(5)} MB  ${licence}`
    console.log(json ? JSON.stringify({ id, ready, bytes, licence }) : row)
  }
}
