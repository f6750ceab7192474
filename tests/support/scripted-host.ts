import { createApp } from '../../src/main/app.ts'
import { systemClock } from '../../src/main/conversation/clock.ts'
import { serveBrowser } from '../../src/main/hosts/browser/server.ts'
import { defaultSettings, modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'

/** The core in this process, so that the test can write the reply. */
export async function serveScripted(dataDir, chat, report) {
  const real = createModels({ ...modelSource(), spawn: forkUnderNode, chat: 'none' })
  const models = { ...real, chat: () => chat, status: () => ({ phase: 'ready' }) }
  const app = createApp({ dataDir, clock: systemClock(), models, defaults: defaultSettings('en'), report })
  const server = await serveBrowser(app)
  return {
    address: server.address,
    quit() {
      server.close()
      app.close()
    },
  }
}
