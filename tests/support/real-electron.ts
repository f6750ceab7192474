import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { resolve } from 'node:path'
import { _electron, chromium, expect } from '@playwright/test'

function environment(launch) {
  const env = { ...process.env, LINDEN_LAUNCH: JSON.stringify(launch) }
  delete env.ELECTRON_RUN_AS_NODE
  return env
}

/** Starts the built app under Electron's own binary. `main` can evaluate code in the main process. */
export async function openUnpacked(executablePath, launch) {
  const main = await _electron.launch({ executablePath, args: ['.'], env: environment(launch) })
  const child = main.process()
  return { main, page: await main.firstWindow(), child, exited: once(child, 'exit'), closeWindow: () => main.close() }
}

/** Starts a packed Linden. Its fuses keep a debugger out of the main process, so only the page can be reached. */
export async function openPacked(executable, launch) {
  const port = await freePort()
  const child = spawn(resolve(executable), [`--remote-debugging-port=${port}`], {
    env: environment(launch),
    stdio: 'inherit',
  })
  const exited = once(child, 'exit')
  try {
    const ended = exited.then((ending) => Promise.reject(new Error(`Linden ended as it started: ${ending.join(' ')}`)))
    const page = await Promise.race([pageAt(port), ended])
    // The page is gone before it can answer.
    const closeWindow = () => page.evaluate(() => window.close()).catch(() => undefined)
    return { page, child, exited, closeWindow }
  } catch (error) {
    child.kill('SIGKILL')
    throw error
  }
}

async function pageAt(port) {
  let browser
  await expect(async () => {
    browser ??= await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
    expect(browser.contexts()[0].pages()).not.toHaveLength(0)
  }).toPass({ timeout: 60_000 })
  return browser.contexts()[0].pages()[0]
}

async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}
