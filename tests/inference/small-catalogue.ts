import { EventEmitter } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createBirpc } from 'birpc'
import { onTestFinished } from 'vitest'
import { createModels } from '../../src/main/inference/models.ts'
import { temporaryFolder } from '../support/folders.ts'
import { CONTENT, FILE } from './mock-hub.ts'

const entry = (id, more = {}) => ({ id, repository: id, revision: 'r1', files: [{ path: 'model', ...FILE }], ...more })
const chat = (id, offeredFromGigabytes) => entry(id, { languages: ['en'], contextSize: 2048, offeredFromGigabytes })

/** Each model is one small file, which is what the mock hub serves. */
const catalogue = {
  embedding: entry('embedding'),
  speech: entry('speech'),
  chat: [chat('huge', 2 ** 20), chat('good', 0), chat('starter', 0)],
}

/** Those files are no models, so a process that is asked to load one ends at once. */
const spawn = () => ({ post() {}, onMessage() {}, onExit: (listener) => setImmediate(listener), kill() {} })

/** Processes that take any file for a chat model. Each call is answered by the function of its name. */
export function standIn(calls) {
  const functions = { inspect: () => ({ canChat: true, trainedContext: 2048 }), load() {}, check: () => 1, ...calls }
  return () => {
    const [there, back] = [new EventEmitter(), new EventEmitter()]
    createBirpc(functions, { post: (data) => back.emit('message', data), on: (read) => there.on('message', read) })
    return {
      post: (data) => setImmediate(() => there.emit('message', data)),
      onMessage: (listener) => back.on('message', listener),
      onExit: (listener) => back.once('exit', listener),
      kill: () => back.emit('exit'),
    }
  }
}

/** As a stand-in's function, `press` is Stop pressed during a call that would never end. */
export function stopButton() {
  const stopping = new AbortController()
  return { options: { ...quietly, signal: stopping.signal }, press: () => new Promise(() => stopping.abort()) }
}

export function folderWith(...ids) {
  const folder = temporaryFolder()
  for (const id of ids) {
    mkdirSync(join(folder, id))
    writeFileSync(join(folder, id, 'model'), CONTENT)
  }
  return folder
}

/** A computer whose models are in `folder`. Unless it is given a hub, downloads are forbidden. */
export function computer(folder = temporaryFolder(), options = {}) {
  const models = createModels({ folder, hub: null, spawn, catalogue, ...options })
  onTestFinished(models.close)
  return { ...models, here: () => models.list().flatMap(({ id, ready }) => (ready ? id : [])) }
}

export const quietly = { onProgress() {}, signal: new AbortController().signal }
