import { Menu, type MenuItemConstructorOptions } from 'electron'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import { ringMessages } from '../../../shared/messages/rings.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { App } from '../../app.ts'

const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

/** The default menu has reloading and developer tools a slip away. On macOS, the editing keys work only through a menu. */
function menuIn(language: Language): MenuItemConstructorOptions[] {
  const { quit, menu } = ringMessages[language]
  return [
    { label: catalogues[language].name, submenu: [{ role: 'quit', label: quit }] },
    { label: menu.edit, submenu: EDIT_ROLES.map((role) => ({ role, label: menu[role] })) },
  ]
}

export function keepMenuInHerLanguage(core: App): void {
  let shown: Language | undefined
  function update(): void {
    const { language } = core.state().settings
    if (language !== shown) Menu.setApplicationMenu(Menu.buildFromTemplate(menuIn(language)))
    shown = language
  }
  update()
  core.subscribe(update)
}
