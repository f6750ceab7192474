import type { ContextMenuParams, MenuItemConstructorOptions } from 'electron'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import { desktopMessages } from '../../../shared/messages/desktop.ts'
import { ringMessages } from '../../../shared/messages/rings.ts'
import type { Language } from '../../../shared/vocabulary.ts'

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

/** The default menu has reloading and developer tools a slip away. On macOS, the editing keys work only through a menu. */
export function menuBar(
  language: Language,
  platform: NodeJS.Platform,
  actions: Record<'print' | 'quit', () => void>,
): MenuItemConstructorOptions[] {
  const t = desktopMessages[language].menu
  const print = { label: t.print, accelerator: 'CommandOrControl+P', click: actions.print }
  const quitKeys = platform === 'darwin' && { accelerator: 'Command+Q' }
  const quit = { label: ringMessages[language].quit, click: actions.quit, ...quitKeys }
  return [
    { label: catalogues[language].name, submenu: [print, quit] },
    { label: t.edit, submenu: EDIT_ROLES.map((role) => ({ role, label: t[role] })) },
  ]
}

/** Empty where there is nothing to edit or copy, so that a slip onto the right button opens nothing. */
export function contextMenu(
  language: Language,
  { isEditable, selectionText, editFlags }: Pick<ContextMenuParams, 'isEditable' | 'selectionText' | 'editFlags'>,
): MenuItemConstructorOptions[] {
  const t = desktopMessages[language].menu
  const item = (role: (typeof EDIT_ROLES)[number], enabled: boolean) => ({ role, label: t[role], enabled })
  const copy = item('copy', editFlags.canCopy)
  if (!isEditable) return selectionText ? [copy] : []
  return [
    item('cut', editFlags.canCut),
    copy,
    item('paste', editFlags.canPaste),
    item('selectAll', editFlags.canSelectAll),
  ]
}
