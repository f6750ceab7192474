import { app, shell } from 'electron'
import { isOwnPage, isPermitted, mailLinkOf } from './policy.ts'

/** Call before the app is ready. Chromium then reaches no network, opens no other page and permits only copying. */
export function lockDown(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')

  app.on('session-created', (session) => {
    // Otherwise the spell checker fetches its dictionaries from Google.
    session.setSpellCheckerLanguages([])
    session.setSpellCheckerEnabled(false)
    session.setSpellCheckerDictionaryDownloadURL('app://linden/no-dictionaries/')
    session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
      answer(isPermitted(permission, requestingUrl)),
    )
    session.setPermissionCheckHandler((_contents, permission, origin) => isPermitted(permission, origin))
    session.webRequest.onBeforeRequest(
      { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
      (_details, answer) => answer({ cancel: true }),
    )
  })

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => {
      event.preventDefault()
      const link = isOwnPage(contents.getURL()) && mailLinkOf(event.url)
      if (link) shell.openExternal(link).catch(console.error)
    })
  })
}
