import { app, shell, systemPreferences } from 'electron'
import { report } from '../report.ts'
import { isOwnPage, isPermitted, mailLinkOf } from './policy.ts'

/** Call before the app is ready. Chromium then reaches no network, opens no other page and permits only copying and dictation. */
export function lockDown(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  // Without it, Linux has no voices to read aloud with.
  app.commandLine.appendSwitch('enable-speech-dispatcher')

  app.on('session-created', (session) => {
    // Otherwise the spell checker fetches its dictionaries from Google.
    session.setSpellCheckerLanguages([])
    session.setSpellCheckerEnabled(false)
    session.setSpellCheckerDictionaryDownloadURL('app://linden/no-dictionaries/')
    session.setPermissionRequestHandler((_contents, permission, answer, details) => {
      const media = 'mediaTypes' in details ? details.mediaTypes : []
      if (!isPermitted(permission, details.requestingUrl, media)) return answer(false)
      if (permission !== 'media' || process.platform !== 'darwin') return answer(true)
      // Without her consent macOS gives silence, and no error.
      systemPreferences.askForMediaAccess('microphone').then(answer, () => answer(false))
    })
    session.setPermissionCheckHandler((_contents, permission, origin, { mediaType = 'unknown' }) =>
      isPermitted(permission, origin, [mediaType]),
    )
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
      if (link) shell.openExternal(link).catch(report)
    })
  })
}
