import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createBirpc } from 'birpc'
import { expect, onTestFinished } from 'vitest'
import { mirror } from '../../../src/shared/mirror.ts'
import { mockHub } from '../../inference/mock-hub.ts'
import { temporaryFolder } from '../../support/folders.ts'

export const eventually = (read) => expect.poll(read, { timeout: 45_000 })

/** Starts the built app on the stand-in. */
export async function start({ data = temporaryFolder(), model = 'none', env = {} } = {}) {
  const launch = { LINDEN_LAUNCH: JSON.stringify({ data, model }), HF_ENDPOINT: (await mockHub()).url }
  const child = fork(join(import.meta.dirname, 'run-built-app.ts'), {
    env: { ...process.env, ...launch, ...env },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  })
  const ended = Promise.all([once(child, 'exit'), child.stderr.toArray()])
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await ended
  })
  return { data, child, ended: ended.then(([[code], errors]) => ({ code, errors: errors.join('') })) }
}

/** As `start`, and waits for the window. `desktop` acts on it, and `page` mirrors what it is sent. */
export async function open(options) {
  const { data, child, ended } = await start(options)
  const failed = ended.then(({ errors }) => new Error(`The app ended. ${errors}`))
  const opened = Promise.withResolvers()
  const page = { state: null, updates: [], listener() {} }
  const desktop = createBirpc(
    {
      opened: opened.resolve,
      update(...values) {
        page.updates.push(values)
        page.listener(...values)
      },
    },
    { post: (message) => child.send(message), on: (listener) => child.on('message', listener), timeout: -1 },
  )
  void failed.then((error) => [opened.reject(error), desktop.$close(error)])
  await opened.promise

  mirror({ run: desktop.run, subscribe: (listener) => (page.listener = listener) }, (state) => (page.state = state))
  await eventually(() => page.state).not.toBeNull()
  return { data, child, desktop, page, ended }
}
