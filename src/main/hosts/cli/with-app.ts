import type { App } from '../../app.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { openApp, type LaunchOptions } from '../open-app.ts'

/** For a verb that works on her data and needs no chat model. The folder is let go however the work ends. */
export async function withApp<Value>(
  options: LaunchOptions,
  work: (app: App) => Promise<Value> | Value,
): Promise<Value> {
  const app = openApp({ ...options, model: 'none' }, { spawn: forkUnderNode })
  try {
    return await work(app)
  } finally {
    app.close()
  }
}
