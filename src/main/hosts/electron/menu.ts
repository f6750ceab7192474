import { Menu, type BrowserWindow } from 'electron'
import type { Language } from '../../../shared/vocabulary.ts'
import type { App } from '../../app.ts'
import { contextMenu, menuBar } from './menu-policy.ts'

/** Keeps the menu bar and the right-click menu in her language. */
export function offerMenus(core: App, window: BrowserWindow, quit: () => void): void {
  const actions = { print: () => window.webContents.print(), quit }
  let shown: Language | undefined

  function update(): void {
    const { language } = core.state().settings
    if (language === shown) return
    shown = language
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar(language, process.platform, actions)))
  }

  update()
  core.subscribe(update)
  window.webContents.on('context-menu', (_event, place) => {
    const items = contextMenu(core.state().settings.language, place)
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window })
  })
}
