import { resolve } from 'node:path'
import { errorMessage } from '../../../shared/error-message.ts'
import { catalogue } from '../../inference/catalogue.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { createModels } from '../../inference/models.ts'
import { modelSource } from '../environment.ts'
import type { LaunchOptions } from '../open-app.ts'
import { progressPrinter } from './progress.ts'

function openModels(chat?: string, { isInstalling = false } = {}) {
  const watching = { onProgress: progressPrinter(), signal: new AbortController().signal }
  const models = createModels({
    ...modelSource(),
    spawn: forkUnderNode,
    chat,
    isInstalling,
    onProgress: watching.onProgress,
  })
  return { ...models, watching, [Symbol.dispose]: models.close }
}

export async function fetchModels({ model, from }: LaunchOptions & { from?: string }): Promise<void> {
  using models = openModels(model, { isInstalling: true })
  if (from === undefined) {
    // Half a speech model is finished last, so that chat does not wait for it.
    await models.files.mend(models.watching, { withSpeech: models.speech.status().phase === 'ready' })
    await models.fetch()
  } else await models.files.take({ folder: resolve(from) }, models.watching)

  try {
    if (from === undefined) await models.speech.fetch()
    else if (models.speech.status().phase !== 'ready') throw new Error(`${from} does not hold ${catalogue.speech.id}.`)
    console.log(`The models are ready in ${modelSource().folder}`)
  } catch (error) {
    console.error(`Dictation will not work until this is run again: ${errorMessage(error)}`)
    console.log(`The other models are ready in ${modelSource().folder}`)
  }
}

export function listModels({ json, model }: LaunchOptions & { json?: boolean }): void {
  using models = openModels(model)
  const { chatting } = models.files.holdings()
  for (const { id, ready, licence, files } of models.list()) {
    const bytes = files.reduce((sum, file) => sum + file.bytes, 0)
    const row = `${id.padEnd(18)} ${(ready ? 'ready' : 'not fetched').padEnd(12)} ${String(Math.round(bytes / 1e6)).padStart(5)} MB  ${licence}`
    console.log(json ? JSON.stringify({ id, ready, bytes, licence, chats: id === chatting }) : row)
  }
  if (!json && chatting) console.log(`Linden chats with ${chatting}`)
}

export async function verifyModels({ json }: { json?: boolean }): Promise<void> {
  using models = openModels()
  const verdicts = await models.verify()
  for (const verdict of verdicts) {
    const state = verdict.state === 'absent' ? 'not fetched' : verdict.state
    console.log(json ? JSON.stringify(verdict) : `${verdict.id.padEnd(18)} ${state}`)
  }
  const damaged = verdicts.flatMap((verdict) => verdict.damaged)
  const mending = 'To mend them, run "linden models fetch", or with no internet "linden models fetch --from FOLDER".'
  if (damaged.length > 0) throw new Error(['These files are damaged or missing:', ...damaged, mending].join('\n'))
  if (verdicts.every(({ state }) => state === 'absent'))
    throw new Error(`There are no models in ${modelSource().folder}. Run: linden models fetch`)
}

export async function copyModels(folder: string, { model }: LaunchOptions): Promise<void> {
  if (model === 'none') throw new Error('Name a chat model to copy, or leave --model out to copy all that is here.')
  using models = openModels(model)
  const id = catalogue.chat.find((entry) => entry.id === model)?.id ?? null
  const { ids, leftOut } = await models.files.give(resolve(folder), id, models.watching)
  if (leftOut) console.error(`${leftOut} could not be downloaded, so the copy lacks dictation.`)
  console.log(`${ids.join(', ')}: copied to ${resolve(folder)}, and verified`)
}
