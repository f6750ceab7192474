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

const labelsOf = (menu) => menu.map(({ label, submenu }) => (submenu ? labelsOf(submenu) : label))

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
    trays: [...seen.trays].map(({ menu }) => labelsOf(menu)),
    menu: labelsOf(seen.menu),
    popUp: labelsOf(seen.popUp),
    printed: seen.printed,
    questions: seen.questions.map(({ options: { message, detail } }) => ({ message, detail })),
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
  chooseInMenu: (label) => seen.menu[0].submenu.find((item) => item.label === label).click(),
  resizeWindow(bounds) {
    Object.assign(window.options, bounds)
    window.state.isMaximized = false
    window.emit('resize')
  },
  emitFromPage: (name, ...details) => void window.webContents.emit(name, {}, ...details),
  crashPage: () => window.webContents.forcefullyCrashRenderer(),
  failNotification: () => void seen.notifications.at(-1).emit('failed', {}, 'Not allowed'),
  throwUncaught: (message) => void setImmediate(() => JSON.parse(message)),
  pressInBox(label) {
    const { options, press } = seen.questions.at(-1)
    press(options.buttons.indexOf(label))
  },
  sleepFor(ms) {
    const { now } = Date
    Date.now = () => now() + ms
    electron.powerMonitor.emit('resume')
  },
  /** Says whether the app held it up. */
  endWindowsSession() {
    const isHeldUp = electron.isPrevented(window, 'query-session-end')
    window.emit('session-end')
    return isHeldUp || electron.isPrevented(window, 'close')
  },
}

const test = createBirpc(functions, { post: (data) => process.send(data), on: (take) => process.on('message', take) })
seen.world.linden.subscribe((...values) => test.update.asEvent(...values))
process.on('disconnect', () => process.exit(1))
test.opened.asEvent()
