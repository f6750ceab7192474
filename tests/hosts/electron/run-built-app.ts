// Runs the built main and preload on the stand-in, and lets the test that forked it act as the page and the desktop.
import { readFileSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { runInNewContext } from 'node:vm'
import { createBirpc } from 'birpc'
import * as electron from './stand-in.ts'

const { seen, guards } = electron
const standIn = { url: import.meta.resolve('./stand-in.ts'), shortCircuit: true }
registerHooks({ resolve: (name, context, next) => (name === 'electron' ? standIn : next(name, context)) })

await import('#out/main/electron.js')
electron.becomeReady()
while (!seen.windows[0]?.state.isVisible) await new Promise(setImmediate)
const [window] = seen.windows

// As in the sandbox, the preload is one plain script, with no Node globals.
const required = []
runInNewContext(readFileSync(window.options.webPreferences.preload, 'utf8'), {
  require: (name) => required.push(name) && electron,
})

const functions = {
  run: (name, input) => seen.world.linden.run(name, input),
  invokeFrom: electron.invokeFrom,
  async requestPage(url) {
    const response = await electron.requestPage(url)
    return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() }
  },
  describe: () => ({
    window: { ...window.state, ...window.options },
    preload: { required, exposed: Object.entries(seen.world).map(([name, api]) => [name, Object.keys(api)]) },
    processes: seen.processes.map(({ modulePath }) => modulePath),
    switches: seen.switches,
    paths: seen.paths,
    schemes: seen.schemes,
    spelling: seen.spelling,
    notifications: seen.notifications.map(({ options }) => options.title),
    trays: [...seen.trays].map(({ menu }) => menu.map(({ label }) => label)),
    menu: seen.menu,
    questions: seen.questions.map(({ options }) => options),
    openedOutside: seen.openedOutside,
  }),
  askPermission: async (name, requestingUrl = window.webContents.getURL(), mediaType = 'video') => ({
    isPermitted: await new Promise((answer) =>
      guards.permissionRequest(window.webContents, name, answer, { requestingUrl, mediaTypes: [mediaType] }),
    ),
    seemsPermitted: guards.permissionCheck(window.webContents, name, requestingUrl, { mediaType }),
  }),
  followLink: (url) => electron.isPrevented(window.webContents, 'will-navigate', { url }),
  askGuards: async () => ({
    ...(await functions.askPermission('media')),
    watched: guards.request[0].urls,
    request: await new Promise((answer) => guards.request[1]({}, answer)),
    newWindow: guards.windowOpen({}),
    staysOnPage: functions.followLink('https://elsewhere.example/'),
  }),
  crashChatModel: () => seen.processes.findLast(({ modulePath }) => modulePath.endsWith('chat.js')).crash(),
  launchAgain() {
    Object.assign(window.state, { isMinimized: true, isFocused: false })
    electron.app.emit('second-instance')
  },
  closeWindow: () => window.close(),
  destroyWindow: () => window.destroy(),
  quit: () => electron.app.quit(),
  pressInBox(label) {
    const { options, press } = seen.questions.pop()
    press(options.buttons.indexOf(label))
  },
  sleepFor(ms) {
    const { now } = Date
    Date.now = () => now() + ms
    electron.powerMonitor.emit('resume')
  },
  shutDown() {
    electron.powerMonitor.emit('shutdown')
    electron.app.quit()
  },
}

const test = createBirpc(functions, { post: (data) => process.send(data), on: (take) => process.on('message', take) })
seen.world.linden.subscribe((...values) => test.update.asEvent(...values))
process.on('disconnect', () => process.exit(1))
test.opened.asEvent()
