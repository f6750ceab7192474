import { join } from 'node:path'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { TEST_MODEL } from '../support/launch.ts'

export const MODELS_FOLDER = modelSource().folder
export const CHAT_FOLDER = join(MODELS_FOLDER, TEST_MODEL)
export const CHAT_PATH = join(CHAT_FOLDER, 'model-q8_0.gguf')

/** Starts real processes, and keeps them so that a test can count them or end one. */
export function watchedProcesses() {
  const started = []
  return {
    started,
    spawn(modulePath, env) {
      started.push(forkUnderNode(modulePath, env))
      return started.at(-1)
    },
    killLatest: () =>
      new Promise((resolve) => {
        started.at(-1).onExit(resolve)
        started.at(-1).kill()
      }),
  }
}
