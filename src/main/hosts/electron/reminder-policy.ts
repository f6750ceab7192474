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
