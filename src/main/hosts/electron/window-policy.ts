import type { BrowserWindowConstructorOptions, Rectangle } from 'electron'
import { z } from 'zod'
import type { Settings } from '../../../shared/settings.ts'

const USUAL_SIZE = { width: 1366, height: 768 }
const SMALLEST_SIDE = 320

/** Each theme's `--paper`, which shows before the page is painted and while the window is resized. */
export const PAPER: Record<Settings['theme'], string> = { light: '#f6f2ea', dark: '#131519', contrast: '#000000' }

export const placementSchema = z.object({
  /** As they are when it is not maximised. */
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  isMaximized: z.boolean(),
})

export type Placement = z.infer<typeof placementSchema>

/**
 * Where she left the window, moved wholly onto the screen that holds most of it, or the main one if that has gone.
 * At first it is maximised, since three columns need the whole of a small screen.
 */
export function placementOn(workAreas: Rectangle[], main: Rectangle, left: Placement | null): Placement {
  const { bounds, isMaximized } = left ?? { bounds: { ...main, ...USUAL_SIZE }, isMaximized: true }
  const area = workAreas.reduce((best, next) => (overlap(next, bounds) > overlap(best, bounds) ? next : best), main)
  const width = within(bounds.width, SMALLEST_SIDE, area.width)
  const height = within(bounds.height, SMALLEST_SIDE, area.height)
  const x = within(bounds.x, area.x, area.x + area.width - width)
  const y = within(bounds.y, area.y, area.y + area.height - height)
  return { bounds: { x, y, width, height }, isMaximized }
}

const within = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most)

function overlap(one: Rectangle, other: Rectangle): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x)
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y)
  return Math.max(width, 0) * Math.max(height, 0)
}

export function windowOptions(
  preload: string,
  { bounds }: Placement,
  theme: Settings['theme'],
): BrowserWindowConstructorOptions {
  return {
    ...bounds,
    minWidth: SMALLEST_SIDE,
    minHeight: SMALLEST_SIDE,
    show: false,
    autoHideMenuBar: true,
    // Full screen hides the way out, and on macOS leaves a black screen when the window goes to the tray.
    fullscreenable: false,
    backgroundColor: PAPER[theme],
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // A reminder must sound on time in a window that is hidden, or that nobody has touched since login.
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  }
}
