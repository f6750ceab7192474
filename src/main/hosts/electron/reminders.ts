import { join } from 'node:path'
import { app, dialog, Menu, Notification, powerMonitor, Tray, type BrowserWindow } from 'electron'
import { ringMessages } from '../../../shared/messages/rings.ts'
import { followRings } from '../../../shared/ring-alerts.ts'
import type { App } from '../../app.ts'
import { rendererFolder } from '../pages.ts'
import { hasRemindersToRing, QUIT_BUTTON, quitWarning } from './reminder-policy.ts'

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
}

/** Gives each ring a system notification, and brings back a window that was closed to the tray. */
export function notifyOfRings(core: App, window: BrowserWindow): void {
  const follow = followRings((words) => {
    const notification = new Notification({ ...words, urgency: 'critical', timeoutType: 'never' })
    notification.on('click', () => bringForward(window))
    notification.show()
    // Without the focus, so that what she is typing elsewhere does not land here.
    if (!window.isDestroyed() && !window.isVisible()) window.showInactive()
    return () => notification.close()
  })
  follow(core.state())
  core.subscribe(() => follow(core.state()))
  powerMonitor.on('resume', () => core.run('rings.check', {}))
}

/** While a reminder is still to ring, closing the window hides it to the tray, and quitting asks first. */
export function stayOnForReminders(core: App, window: BrowserWindow): void {
  let mayQuit = false
  let isAsking = false
  const mustStay = () => !mayQuit && hasRemindersToRing(core.state().rings)

  function hideToTray(): void {
    const t = ringMessages[core.state().settings.language]
    const open = () => bringForward(window)
    const tray = new Tray(join(rendererFolder(), 'tray.png'))
    tray.setToolTip(t.stillRunning)
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: t.open, click: open },
        { label: t.quit, role: 'quit' },
      ]),
    )
    tray.on('click', open)
    window.hide()
    window.once('show', () => tray.destroy())
    // Some desktops show no tray.
    new Notification({ title: t.stillRunning, silent: true }).show()
  }

  async function askBeforeQuitting(): Promise<void> {
    const { rings, settings } = core.state()
    isAsking = true
    const { response } = await dialog.showMessageBox(
      quitWarning(rings, { now: Date.now(), language: settings.language }),
    )
    isAsking = false
    mayQuit ||= response === QUIT_BUTTON
    if (mayQuit) app.quit()
  }

  window.on('close', (event) => {
    if (!mustStay()) return
    event.preventDefault()
    if (window.isVisible() || window.isMinimized()) hideToTray()
  })
  app.on('before-quit', (event) => {
    if (!mustStay()) return
    event.preventDefault()
    if (!isAsking) void askBeforeQuitting()
  })
  // A question must not hold up the computer's shutdown, nor keep Linden on with no window to ring in.
  powerMonitor.on('shutdown', () => (mayQuit = true))
  window.on('closed', () => (mayQuit = true))
}
