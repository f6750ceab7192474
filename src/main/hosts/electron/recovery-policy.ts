import type { MessageBoxOptions } from 'electron'
import { desktopMessages } from '../../../shared/messages/desktop.ts'
import { ringMessages } from '../../../shared/messages/rings.ts'
import type { Language } from '../../../shared/vocabulary.ts'

const UNASKED_RELOADS = 2
const REMEMBERED_MS = 5 * 60_000

/** In both boxes, the button that ends something. Enter and Escape press the other. */
export const ENDING_BUTTON = 1

/** Takes the times of the earlier crashes, and gives those to remember. A page that keeps crashing waits for her. */
export function afterCrash(earlier: number[], now: number): { crashes: number[]; reloadsUnasked: boolean } {
  const crashes = [...earlier.filter((time) => now - time < REMEMBERED_MS), now]
  return { crashes, reloadsUnasked: crashes.length <= UNASKED_RELOADS }
}

const box = (message: string, detail: string, buttons: [string, string]): MessageBoxOptions => ({
  type: 'warning',
  message,
  detail,
  buttons,
  defaultId: 0,
  cancelId: 0,
  noLink: true,
})

/** She is asked, because a slow computer or a print dialog looks the same, and a half-filled form would be lost. */
export function stuckBox(language: Language): MessageBoxOptions {
  const t = desktopMessages[language]
  return box(t.stuck, t.savedIsSafe, [t.wait, t.reopen])
}

export function failingBox(language: Language): MessageBoxOptions {
  const t = desktopMessages[language]
  return box(t.failing, `${t.savedIsSafe} ${t.restartComputer}`, [t.reopen, ringMessages[language].quit])
}
