import { join } from 'node:path'
import { app, dialog, Menu, Notification, powerMonitor, Tray, type BrowserWindow } from 'electron'
import { ringMessages } from '../../../shared/messages/rings.ts'
import type { App } from '../../app.ts'
import { rendererFolder } from '../pages.ts'
import { hasRemindersToRing, mayQuestionSystemQuit, QUIT_BUTTON, quitWarning, trayIcon } from './reminder-policy.ts'
import { bringForward } from './window.ts'

/** While a reminder is still to ring, closing the window hides it to the tray. Returns her way to quit, which asks first. */
export function stayOnForReminders(core: App, window: BrowserWindow): () => Promise<void> {
  let tray: Tray | undefined
  let notice: Notification | undefined
  let isAsking = false
  let isQuitting = false
  let isShuttingDown = false
  const mustStay = () => !isQuitting && !window.isDestroyed() && hasRemindersToRing(core.state().rings)
  const open = () => bringForward(window)

  function hideToTray(): void {
    const t = ringMessages[core.state().settings.language]
    // Made once and kept: on Linux, one that is destroyed can leave a dead icon behind.
    tray ??= new Tray(join(rendererFolder(), trayIcon(process.platform))).on('click', open)
    tray.setToolTip(t.stillRunning)
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: t.open, click: open },
        { label: t.quit, click: () => void quit() },
      ]),
    )
    window.hide()
    // Some desktops show no tray.
    notice?.close()
    notice = new Notification({ title: t.stillRunning, silent: true }).on('click', open)
    notice.show()
  }

  async function confirmsQuitting(): Promise<boolean> {
    const { rings, settings } = core.state()
    // On macOS, a box with no window of its own would stop every reminder until it was answered.
    open()
    isAsking = true
    const warning = quitWarning(rings, { now: Date.now(), language: settings.language })
    const { response } = await dialog.showMessageBox(window, warning)
    isAsking = false
    return response === QUIT_BUTTON
  }

  async function quit(): Promise<void> {
    if (isAsking || (mustStay() && !(await confirmsQuitting()))) return
    isQuitting = true
    app.quit()
  }

  window.on('close', (event) => {
    if (!mustStay()) return
    event.preventDefault()
    hideToTray()
  })
  window.on('session-end', () => (isQuitting = true))
  powerMonitor.on('shutdown', () => (isShuttingDown = true))
  app.on('before-quit', (event) => {
    if (mustStay() && mayQuestionSystemQuit(process.platform, isShuttingDown)) {
      event.preventDefault()
      void quit()
    } else isQuitting = true
  })
  return quit
}
