import { join, resolve } from 'node:path'
import { app, dialog, ipcMain, powerMonitor, protocol } from 'electron'
import { CHANNELS } from '../../../shared/bridge.ts'
import type { Result } from '../../../shared/commands.ts'
import { APP_ID } from '../../../shared/identity.ts'
import { ensurePrivateFolder } from '../../storage/private-files.ts'
import { DEFAULT_DATA_FOLDER } from '../environment.ts'
import { openApp, startUpError, type LaunchOptions } from '../open-app.ts'
import { report } from '../report.ts'
import { electronDesktop } from './desktop.ts'
import { fetchAsTheSystemDoes } from './downloads.ts'
import { lockDown } from './lock-down.ts'
import { optionsIn } from './login-policy.ts'
import { offerMenus } from './menu.ts'
import { notifyOfRings } from './notifications.ts'
import { HOME, isTrustedSender, SCHEME } from './policy.ts'
import { recoverPage } from './recovery.ts'
import { servePage } from './serve.ts'
import { forkUnderElectron } from './spawn.ts'
import { stayOnForReminders } from './staying-on.ts'
import { bringForward, createWindow } from './window.ts'

/** Windows finds the app by this when a notification is clicked. Electron would make up a new one at each start. */
const TOAST_ACTIVATOR = '{1E6271FB-85DB-4FC8-BDF6-E7B285EC34F6}'

/** Set when the command line opened this window, which counts as asking for the models. */
const launch = process.env.LINDEN_LAUNCH
const options = launch ? (JSON.parse(launch) as LaunchOptions) : optionsIn(process.argv.slice(1))
const windowFolder = join(resolve(options.data ?? DEFAULT_DATA_FOLDER), 'window')

async function open(): Promise<void> {
  const core = openApp(options, {
    spawn: forkUnderElectron,
    request: fetchAsTheSystemDoes,
    locale: app.getLocale(),
    desktop: electronDesktop(options),
  })
  app.on('will-quit', core.close)
  if (launch) core.run('models.fetch', {})

  protocol.handle(SCHEME, (request) => servePage(request, core.state().settings))
  ipcMain.handle(CHANNELS.command, ({ senderFrame }, name: unknown, input: unknown): Result =>
    isTrustedSender(senderFrame) ? core.run(name, input) : { ok: false, refusal: 'invalid' },
  )

  const { window, showAsLeft } = createWindow(core, windowFolder)
  app.on('second-instance', () => bringForward(window))
  // On macOS, opening a running app starts no second instance.
  app.on('activate', () => bringForward(window))
  const leave = () => core.run('screen.left', {})
  window.on('close', leave)
  powerMonitor.on('lock-screen', leave).on('suspend', leave)
  // Windows emits no `will-quit` when it shuts down or logs her off.
  window.on('session-end', core.close)
  const quit = stayOnForReminders(core, window)
  offerMenus(core, window, () => void quit())
  await window.loadURL(HOME)
  showAsLeft()
  recoverPage(core, window, quit)
  notifyOfRings(core, window)
}

/** Windows shows notifications only from an app that it knows: by the installer's shortcut, or else by its file. */
function introduceToWindows(): void {
  app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath)
  if (app.isPackaged) app.setToastActivatorCLSID(TOAST_ACTIVATOR)
}

async function start(): Promise<void> {
  // All before the first await, because these must precede `ready`.
  lockDown()
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
  // Chromium's own files go with the profile, which also makes the single-instance lock one for each profile.
  app.setPath('userData', ensurePrivateFolder(windowFolder))
  if (process.platform === 'win32') introduceToWindows()
  app.on('window-all-closed', () => app.quit())
  if (!app.requestSingleInstanceLock()) return app.quit()

  await app.whenReady()
  await open()
}

// Electron would show a stack trace, which may quote her, in a box that stops every reminder until it is closed.
process.on('uncaughtException', report).on('unhandledRejection', report)

// Not awaited: the app does not become ready until this module has finished.
start().catch(async (error: unknown) => {
  // Any sooner, Linux would show no box.
  await app.whenReady()
  dialog.showErrorBox('Linden', startUpError(error, options).message)
  app.exit(1)
})
