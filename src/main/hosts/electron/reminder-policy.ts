import type { MessageBoxOptions } from 'electron'
import { capitalised } from '../../../shared/capitalised.ts'
import { dateTimeInWords } from '../../../shared/dates.ts'
import { ringMessages } from '../../../shared/messages/rings.ts'
import type { RingsView } from '../../../shared/rings-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'

const STAY_BUTTON = 0
export const QUIT_BUTTON = 1

/** Whether Linden must go on running for her reminders' sake. */
export function hasRemindersToRing({ upcoming }: RingsView): boolean {
  return upcoming.count > 0
}

/** Names the reminders that would be silent. Enter and Escape both keep Linden on. */
export function quitWarning(
  { upcoming }: RingsView,
  viewpoint: { now: number; language: Language },
): MessageBoxOptions {
  const t = ringMessages[viewpoint.language]
  const lines = upcoming.first.map(({ text, at }) => `${capitalised(text)}: ${dateTimeInWords(at, viewpoint)}`)
  if (upcoming.count > lines.length) lines.push(t.andMore(upcoming.count - lines.length))
  return {
    type: 'warning',
    message: t.willBeSilent,
    detail: lines.join('\n'),
    buttons: [t.stay, t.quit],
    defaultId: STAY_BUTTON,
    cancelId: STAY_BUTTON,
    noLink: true,
  }
}

/**
 * Whether a request to quit that came from outside Linden's menus may be met with the warning. On macOS it is hers, from
 * the Dock, unless a shutdown was announced. Elsewhere it is a signal, as at log-off, and a question would hold that up.
 */
export function mayQuestionSystemQuit(platform: NodeJS.Platform, isShuttingDown: boolean): boolean {
  return platform === 'darwin' && !isShuttingDown
}

/** macOS recolours an image whose name ends in "Template" to suit its menu bar. Windows picks a size from the ICO. */
export function trayIcon(platform: NodeJS.Platform): string {
  if (platform === 'darwin') return 'trayTemplate.png'
  return platform === 'win32' ? 'tray.ico' : 'tray.png'
}

interface Ringing {
  isVisible: boolean
  isMinimized: boolean
  /** The system is showing the ring too, as far as it has said. */
  isNotified: boolean
  isWayland: boolean
}

type RaisingStep = 'restore' | 'show' | 'showInactive' | 'moveTop'

/** How the window comes into sight for a ring: where possible without the focus, so that typing elsewhere does not land in it. */
export function raisingSteps({ isVisible, isMinimized, isNotified, isWayland }: Ringing): RaisingStep[] {
  if (isVisible && !isMinimized && isNotified) return []
  // Wayland has neither of the quiet ways.
  if (isWayland) return isMinimized ? ['restore', 'show'] : ['show']
  if (isMinimized) return ['restore', 'moveTop']
  return isVisible ? ['moveTop'] : ['showInactive', 'moveTop']
}
