import { dialog, type BrowserWindow } from 'electron'
import type { App } from '../../app.ts'
import { report } from '../report.ts'
import { HOME } from './policy.ts'
import { afterCrash, ENDING_BUTTON, failingBox, stuckBox } from './recovery-policy.ts'
import { bringForward } from './window.ts'

/** Brings back a page that has crashed or hung. Her draft is in the core, and comes with the new page's snapshot. */
export function recoverPage(core: App, window: BrowserWindow, quit: () => Promise<void>): void {
  const { webContents } = window
  const language = () => core.state().settings.language
  let crashes: number[] = []
  let stuck: AbortController | null = null

  async function reload(): Promise<void> {
    const next = afterCrash(crashes, performance.now())
    crashes = next.crashes
    if (!next.reloadsUnasked) {
      bringForward(window)
      const { response } = await dialog.showMessageBox(window, failingBox(language()))
      if (response === ENDING_BUTTON) await quit()
    }
    if (!window.isDestroyed()) await window.loadURL(HOME)
  }

  async function offerToReload(): Promise<void> {
    if (stuck) return
    const { signal } = (stuck = new AbortController())
    const { response } = await dialog.showMessageBox(window, { ...stuckBox(language()), signal })
    stuck = null
    // The reload waits for `render-process-gone`: one made at once can land in the process that is dying.
    if (response === ENDING_BUTTON) webContents.forcefullyCrashRenderer()
  }

  webContents.on('render-process-gone', () => {
    stuck?.abort()
    reload().catch(report)
  })
  webContents.on('unresponsive', () => void offerToReload().catch(report))
  webContents.on('responsive', () => stuck?.abort())
}
