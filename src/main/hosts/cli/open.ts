import { spawn } from 'node:child_process'
import { once } from 'node:events'
import openInBrowser from 'open'
import { NO_DESKTOP } from '../../conversation/desktop.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { createModels } from '../../inference/models.ts'
import { serveBrowser } from '../browser/server.ts'
import { modelSource, programFolder } from '../environment.ts'
import { openApp, type LaunchOptions } from '../open-app.ts'
import { downloadElectron, installedElectron } from './electron-binary.ts'
import { progressPrinter } from './progress.ts'

type Options = LaunchOptions & { browser?: boolean; open: boolean }

const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY)
/** The exit code of a program that lacks one of the system's libraries. */
const CANNOT_LOAD = 127

/** Opens Linden's own window where that is possible, and otherwise the same pages in a browser. */
export async function open({ browser, open: mayOpen, ...options }: Options): Promise<void> {
  if (!browser && mayOpen) {
    const trouble = HAS_DISPLAY ? await runElectron(options) : 'There is no display'
    if (trouble === null) return
    console.error(`${trouble}, so Linden runs in a browser instead.`)
  }

  const app = openApp(options, { spawn: forkUnderNode, desktop: NO_DESKTOP, onProgress: progressPrinter() })
  const server = await serveBrowser(app)
  app.run('models.fetch', {})
  console.log(server.address)
  if (mayOpen && HAS_DISPLAY)
    openInBrowser(server.address).catch(() => console.error('Open that address in a browser.'))

  await stopRequested()
  server.close()
  app.close()
}

/** Returns what went wrong, or null once she has closed the window. */
async function runElectron(options: LaunchOptions): Promise<string | null> {
  // Only a first start may use the network.
  const isFirstStart =
    createModels({ ...modelSource(), spawn: forkUnderNode, chat: options.model }).status().phase === 'missing'
  const binary = installedElectron() ?? (isFirstStart && modelSource().hub ? downloadElectron() : null)
  if (!binary) return 'Electron is not installed'

  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, LINDEN_LAUNCH: JSON.stringify(options) }
  const electron = spawn(binary, [programFolder()], { env, stdio: 'inherit' })
  const exit = once(electron, 'exit').catch(() => [CANNOT_LOAD, null])
  const ending = await Promise.race([exit, stopRequested().then(() => void electron.kill())])
  const [code, signal] = (ending ?? [0, null]) as [number | null, string | null]
  if (signal || code === CANNOT_LOAD) return 'Electron could not run'
  process.exitCode = code ?? 1
  return null
}

async function stopRequested(): Promise<void> {
  const stopped = new AbortController()
  await Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal, { signal: stopped.signal })))
  stopped.abort()
}
