import { createRequire } from 'node:module'
import { join } from 'node:path'
import { BrowserWindow, screen } from 'electron'
import { CHANNELS } from '../../../shared/bridge.ts'
import type { App } from '../../app.ts'
import { jsonFile } from '../../storage/json-file.ts'
import { report } from '../report.ts'
import { PAPER, placementOn, placementSchema, windowOptions, type Placement } from './window-policy.ts'

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
}

/** The one window, still hidden. It follows the core, and its place is kept in `folder`. */
export function createWindow(core: App, folder: string) {
  const file = jsonFile(join(folder, 'placement.json'), placementSchema)
  const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea)
  const placement = placementOn(workAreas, screen.getPrimaryDisplay().workArea, orReport(file.read))
  const preload = createRequire(import.meta.url).resolve('#out/preload/index.cjs')
  let { theme } = core.state().settings
  const window = new BrowserWindow(windowOptions(preload, placement, theme))
  const { webContents } = window

  core.subscribe((update) => {
    // A window can end without a `close` event, and the core still publishes while it shuts down.
    if (webContents.isDestroyed()) return
    if (!webContents.isCrashed()) webContents.send(CHANNELS.update, update)
    if (theme === core.state().settings.theme) return
    theme = core.state().settings.theme
    window.setBackgroundColor(PAPER[theme])
  })

  function showAsLeft(): void {
    if (placement.isMaximized) window.maximize()
    window.show()
    keepPlacement(window, placement, (latest) => orReport(() => file.write(latest)))
  }

  return { window, showAsLeft }
}

function keepPlacement(window: BrowserWindow, first: Placement, write: (placement: Placement) => unknown): void {
  let latest = first

  function note(): void {
    // Out of sight, a window no longer says that it is maximised.
    if (!window.isVisible() || window.isMinimized()) return
    latest = { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() }
  }

  function save(): void {
    note()
    write(latest)
  }

  window.on('resize', note).on('move', note).on('maximize', note).on('unmaximize', note)
  window.on('close', save).on('session-end', save)
}

/** The window's place is not worth failing to start or to close for. */
function orReport<Value>(work: () => Value): Value | null {
  try {
    return work()
  } catch (error) {
    report(error)
    return null
  }
}
