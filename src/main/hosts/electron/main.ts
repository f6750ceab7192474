import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { app, BrowserWindow, dialog, ipcMain, net, powerMonitor, protocol } from 'electron'
import { CHANNELS } from '../../../shared/bridge.ts'
import type { Result } from '../../../shared/commands.ts'
import type { Settings } from '../../../shared/settings.ts'
import { ensurePrivateFolder } from '../../storage/private-files.ts'
import { DEFAULT_DATA_FOLDER } from '../environment.ts'
import { openApp, startUpError, type LaunchOptions } from '../open-app.ts'
import { electronDesktop } from './desktop.ts'
import { frontPage, PAGE_HEADERS, rendererFolder } from '../pages.ts'
import { lockDown } from './lock-down.ts'
import { optionsIn } from './login-policy.ts'
import { keepMenuInHerLanguage } from './menu.ts'
import { fileFor, HOME, isTrustedSender, SCHEME, windowOptions } from './policy.ts'
import { bringForward, notifyOfRings, stayOnForReminders } from './reminders.ts'
import { forkUnderElectron } from './spawn.ts'

/** Set when the command line opened this window, which counts as asking for the models. */
const launch = process.env.LINDEN_LAUNCH
const options = launch ? (JSON.parse(launch) as LaunchOptions) : optionsIn(process.argv.slice(1))

async function servePage({ url }: Request, settings: Settings): Promise<Response> {
  if (url === HOME)
    return new Response(frontPage(settings), { headers: { 'content-type': 'text/html', ...PAGE_HEADERS } })
  const file = fileFor(url, rendererFolder())
  const found = file && (await net.fetch(pathToFileURL(file).href).catch(() => null))
  if (!found) return new Response(null, { status: 404 })
  return new Response(found.body, { headers: { ...Object.fromEntries(found.headers), ...PAGE_HEADERS } })
}

async function open(): Promise<void> {
  const core = openApp(options, {
    spawn: forkUnderElectron,
    locale: app.getLocale(),
    desktop: electronDesktop(options),
  })
  app.on('will-quit', core.close)
  if (launch) core.run('models.fetch', {})

  protocol.handle(SCHEME, (request) => servePage(request, core.state().settings))
  ipcMain.handle(CHANNELS.command, ({ senderFrame }, name: unknown, input: unknown): Result =>
    isTrustedSender(senderFrame) ? core.run(name, input) : { ok: false, refusal: 'invalid' },
  )

  const window = new BrowserWindow(windowOptions(createRequire(import.meta.url).resolve('#out/preload/index.cjs')))
  const { webContents } = window
  // A window can end without a `close` event, and the core still publishes while it shuts down.
  core.subscribe((update) => {
    if (!webContents.isDestroyed()) webContents.send(CHANNELS.update, update)
  })
  app.on('second-instance', () => bringForward(window))
  // On macOS, opening a running app starts no second instance.
  app.on('activate', () => bringForward(window))
  const leave = () => core.run('screen.left', {})
  window.on('close', leave)
  powerMonitor.on('lock-screen', leave).on('suspend', leave)
  keepMenuInHerLanguage(core)
  stayOnForReminders(core, window)
  await window.loadURL(HOME)
  // Three columns need the whole of a small screen.
  window.maximize()
  window.show()
  notifyOfRings(core, window)
}

async function start(): Promise<void> {
  // All before the first await, because these must precede `ready`.
  // Chromium's own files go with the profile, which also makes the single-instance lock one for each profile.
  app.setPath('userData', ensurePrivateFolder(join(resolve(options.data ?? DEFAULT_DATA_FOLDER), 'window')))
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
  lockDown()
  // Windows shows no notification from an app without an identity.
  if (process.platform === 'win32') app.setAppUserModelId(process.execPath)
  app.on('window-all-closed', () => app.quit())
  if (!app.requestSingleInstanceLock()) return app.quit()

  await app.whenReady()
  await open()
}

// Not awaited: the app does not become ready until this module has finished.
start().catch((error: unknown) => {
  dialog.showErrorBox('Linden', startUpError(error, options).message)
  app.exit(1)
})
