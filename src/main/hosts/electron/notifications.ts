import { Notification, powerMonitor, type BrowserWindow } from 'electron'
import { followRings } from '../../../shared/ring-alerts.ts'
import type { App } from '../../app.ts'
import { raisingSteps } from './reminder-policy.ts'
import { bringForward } from './window.ts'

/** Gives each ring a system notification, and brings the window into sight. */
export function notifyOfRings(core: App, window: BrowserWindow): void {
  function raise(isNotified: boolean): void {
    if (window.isDestroyed()) return
    const sight = { isVisible: window.isVisible(), isMinimized: window.isMinimized() }
    const isWayland = process.env.XDG_SESSION_TYPE === 'wayland'
    for (const step of raisingSteps({ ...sight, isNotified, isWayland })) window[step]()
    // A system may refuse to put a window in front of the one that she is using.
    if (!isNotified && !window.isFocused()) window.flashFrame(true)
  }

  const follow = followRings((words) => {
    const notification = Notification.isSupported()
      ? new Notification({ ...words, urgency: 'critical', timeoutType: 'never' })
      : null
    notification?.on('click', () => bringForward(window)).on('failed', () => raise(false))
    notification?.show()
    raise(notification !== null)
    return () => notification?.close()
  })
  follow(core.state())
  core.subscribe(() => follow(core.state()))
  window.on('focus', () => window.flashFrame(false))
  powerMonitor.on('resume', () => core.run('rings.check', {}))
  // For a click on one that Windows has kept from an earlier run.
  if (process.platform === 'win32') Notification.handleActivation(() => bringForward(window))
}
