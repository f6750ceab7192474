// As much of `electron` as Linden uses, held to Electron's own typings and to the rules that they state in words.
import { fork, type ChildProcess, type Serializable } from 'node:child_process'
import { EventEmitter } from 'node:events'
import { statSync } from 'node:fs'
import type * as Electron from 'electron'

/** The named members of one of Electron's types. Those that `Parts` lists are stand-ins in their turn. */
type Some<Whole, Names extends keyof Whole, Parts = unknown> = Pick<Whole, Names> & Parts

type Frame = Some<Electron.WebFrameMain, 'url', { parent: Frame | null }>
type MenuTemplate = Electron.MenuItemConstructorOptions[]
type CommandHandler = Parameters<Electron.IpcMain['handle']>[1]
type PageHandler = Parameters<Electron.Protocol['handle']>[1]

const commandHandlers = new Map<string, CommandHandler>()
const pageHandlers = new Map<string, PageHandler>()
const readiness = Promise.withResolvers<undefined>()
let isReady = false

/** What the app has asked of Electron. */
export const seen = {
  switches: {} as Record<string, string | undefined>,
  paths: {} as Record<string, string>,
  schemes: [] as Electron.CustomScheme[],
  spelling: { isEnabled: true, languages: ['en-US'], source: 'https://dictionaries.example/' },
  windows: [] as BrowserWindow[],
  processes: [] as UtilityProcess[],
  notifications: [] as Notification[],
  trays: new Set<Tray>(),
  menu: [] as MenuTemplate,
  popUp: [] as MenuTemplate,
  printed: 0,
  questions: [] as { options: Electron.MessageBoxOptions; press: (button: number) => void }[],
  openedOutside: [] as string[],
  world: {} as Record<string, unknown>,
}

function mustBeReady(expected: boolean, name: string): void {
  if (isReady !== expected) throw new Error(`${name} must be called ${expected ? 'after' : 'before'} the app is ready.`)
}

/** Emits an event that a listener may prevent, and says whether one did. */
export function isPrevented(emitter: EventEmitter, name: string, details = {}): boolean {
  const event = { ...details, defaultPrevented: false, preventDefault: () => void (event.defaultPrevented = true) }
  emitter.emit(name, event satisfies Electron.Event)
  return event.defaultPrevented
}

export const app = Object.assign(new EventEmitter(), {
  commandLine: {
    appendSwitch(name, value) {
      mustBeReady(false, 'appendSwitch')
      seen.switches[name] = value
    },
  },
  setPath(name, path) {
    mustBeReady(false, 'setPath')
    statSync(path)
    seen.paths[name] = path
  },
  getLocale() {
    mustBeReady(true, 'getLocale')
    return 'en-GB'
  },
  isPackaged: false,
  getAppPath: () => process.cwd(),
  whenReady: () => readiness.promise,
  requestSingleInstanceLock: () => !process.env.STAND_IN_IS_SECOND,
  quit(): void {
    if (isPrevented(app, 'before-quit')) return
    if (seen.windows.some((window) => !window.isDestroyed() && isPrevented(window, 'close'))) return
    if (!isPrevented(app, 'will-quit')) process.exit(0)
  },
  exit: (code) => process.exit(code),
} satisfies Some<
  Electron.App,
  'setPath' | 'getLocale' | 'isPackaged' | 'getAppPath' | 'whenReady' | 'requestSingleInstanceLock' | 'quit' | 'exit',
  { commandLine: Some<Electron.CommandLine, 'appendSwitch'> }
>)

/** What a session would ask the app. Without a handler, Electron allows everything. */
export const guards: {
  permissionRequest?: Parameters<Electron.Session['setPermissionRequestHandler']>[0]
  permissionCheck?: Parameters<Electron.Session['setPermissionCheckHandler']>[0]
  request?: unknown[]
  windowOpen?: Parameters<Electron.WebContents['setWindowOpenHandler']>[0]
} = {}

const defaultSession: Some<
  Electron.Session,
  | 'setSpellCheckerLanguages'
  | 'setSpellCheckerEnabled'
  | 'setSpellCheckerDictionaryDownloadURL'
  | 'setPermissionRequestHandler'
  | 'setPermissionCheckHandler',
  { resolveProxy: Electron.Session['resolveProxy']; webRequest: Some<Electron.WebRequest, 'onBeforeRequest'> }
> = {
  setSpellCheckerLanguages: (languages) => void (seen.spelling.languages = languages),
  setSpellCheckerEnabled: (isEnabled) => void (seen.spelling.isEnabled = isEnabled),
  setSpellCheckerDictionaryDownloadURL: (source) => void (seen.spelling.source = source),
  setPermissionRequestHandler: (handler) => void (guards.permissionRequest = handler),
  setPermissionCheckHandler: (handler) => void (guards.permissionCheck = handler),
  resolveProxy: () => Promise.resolve(process.env.STAND_IN_ROUTES ?? 'DIRECT'),
  webRequest: { onBeforeRequest: (...filterAndListener: unknown[]) => void (guards.request = filterAndListener) },
}

export const session = { defaultSession }

/** Electron does this once the entry module has finished. */
export function becomeReady(): void {
  isReady = true
  app.emit('session-created', defaultSession)
  readiness.resolve(undefined)
  // Electron takes this signal as a request to quit, which the app can refuse.
  process.once('SIGTERM', app.quit)
}

export const dialog: Some<
  Electron.Dialog,
  'showErrorBox',
  {
    showMessageBox: (
      parent: BrowserWindow,
      options: Electron.MessageBoxOptions,
    ) => Promise<Electron.MessageBoxReturnValue>
  }
> = {
  showMessageBox: (_parent, options) =>
    new Promise((resolve) => {
      function press(response: number): void {
        seen.questions = seen.questions.filter((question) => question.options !== options)
        resolve({ response, checkboxChecked: false })
      }
      seen.questions.push({ options, press })
      options.signal?.addEventListener('abort', () => press(options.cancelId ?? 0))
    }),
  showErrorBox(title, content) {
    // As on Linux.
    console.error(isReady ? `Error box. ${title}: ${content}` : content)
  },
}

export const systemPreferences = {
  askForMediaAccess: () => Promise.resolve(true),
} satisfies Some<Electron.SystemPreferences, 'askForMediaAccess'>

export const shell: Some<Electron.Shell, 'openExternal'> = {
  openExternal: (url) => Promise.resolve(void seen.openedOutside.push(url)),
}

export const powerMonitor = new EventEmitter()

const display = { workArea: { x: 0, y: 0, width: 1920, height: 1040 } } satisfies Some<Electron.Display, 'workArea'>
export const screen = { getPrimaryDisplay: () => display, getAllDisplays: () => [display] }

export const Menu = {
  buildFromTemplate: (template: MenuTemplate) => ({ template, popup: () => void (seen.popUp = template) }),
  setApplicationMenu: ({ template }: { template: MenuTemplate }) => void (seen.menu = template),
}

export class Notification extends EventEmitter implements Some<Electron.Notification, 'show' | 'close'> {
  static isSupported = () => !process.env.STAND_IN_CANNOT_NOTIFY
  static handleActivation: typeof Electron.Notification.handleActivation = () => undefined
  readonly options: Electron.NotificationConstructorOptions

  constructor(options: Electron.NotificationConstructorOptions) {
    super()
    mustBeReady(true, 'new Notification')
    this.options = options
  }

  show = () => void seen.notifications.push(this)
  close = () => void (seen.notifications = seen.notifications.filter((other) => other !== this))
}

export class Tray extends EventEmitter implements Some<Electron.Tray, 'setToolTip'> {
  menu: MenuTemplate = []

  constructor(image: string) {
    super()
    mustBeReady(true, 'new Tray')
    statSync(image)
    seen.trays.add(this)
  }

  setToolTip = () => undefined
  setContextMenu = ({ template }: { template: MenuTemplate }) => void (this.menu = template)
}

export const protocol: Some<Electron.Protocol, 'registerSchemesAsPrivileged' | 'handle'> = {
  registerSchemesAsPrivileged(schemes) {
    mustBeReady(false, 'registerSchemesAsPrivileged')
    seen.schemes = schemes
  },
  handle(scheme, handler) {
    mustBeReady(true, 'protocol.handle')
    pageHandlers.set(`${scheme}:`, handler)
  },
}

export async function requestPage(url: string): Promise<Response> {
  const handler = pageHandlers.get(new URL(url).protocol)
  if (!handler) throw new Error('net::ERR_UNKNOWN_URL_SCHEME')
  return handler(new Request(url))
}

export const ipcMain: Some<Electron.IpcMain, 'handle'> = {
  handle: (channel, handler) => void commandHandlers.set(channel, handler),
}

export async function invokeFrom(senderFrame: Frame | null, channel: string, ...values: unknown[]): Promise<unknown> {
  const handler = commandHandlers.get(channel)
  if (!handler) throw new Error(`No handler registered for '${channel}'`)
  return structuredClone(await handler({ senderFrame } as Electron.IpcMainInvokeEvent, ...structuredClone(values)))
}

const topFrame = { url: 'about:blank', parent: null } satisfies Frame

export const ipcRenderer = Object.assign(new EventEmitter(), {
  invoke: (channel, ...values: unknown[]) => invokeFrom(topFrame, channel, ...values),
} satisfies Some<Electron.IpcRenderer, 'invoke'>)

export const contextBridge: Some<Electron.ContextBridge, 'exposeInMainWorld'> = {
  exposeInMainWorld: (name, api) => void (seen.world[name] = api),
}

class WebContents
  extends EventEmitter
  implements
    Some<Electron.WebContents, 'send' | 'isDestroyed' | 'isCrashed' | 'getURL' | 'print' | 'forcefullyCrashRenderer'>
{
  isGone = false
  hasCrashed = false
  isDestroyed = () => this.isGone
  isCrashed = () => this.hasCrashed
  print = () => void seen.printed++
  getURL = () => topFrame.url
  setWindowOpenHandler: Electron.WebContents['setWindowOpenHandler'] = (handler) => void (guards.windowOpen = handler)

  forcefullyCrashRenderer(): void {
    this.hasCrashed = true
    this.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 1 } satisfies Electron.RenderProcessGoneDetails)
  }

  send(channel: string, ...values: unknown[]): void {
    if (this.isGone) throw new TypeError('Object has been destroyed')
    const copies = structuredClone(values)
    setImmediate(() => ipcRenderer.emit(channel, { sender: ipcRenderer }, ...copies))
  }
}

export class BrowserWindow
  extends EventEmitter
  implements
    Some<
      Electron.BrowserWindow,
      | 'loadURL'
      | 'show'
      | 'showInactive'
      | 'hide'
      | 'isVisible'
      | 'maximize'
      | 'isMaximized'
      | 'getNormalBounds'
      | 'setBackgroundColor'
      | 'moveTop'
      | 'flashFrame'
      | 'isFocused'
      | 'isMinimized'
      | 'restore'
      | 'close'
      | 'destroy'
      | 'isDestroyed'
    >
{
  readonly webContents = new WebContents()
  readonly options: Electron.BrowserWindowConstructorOptions
  readonly state = {
    isVisible: false,
    isMinimized: false,
    isMaximized: false,
    isFocused: false,
    isOnTop: false,
    isFlashing: false,
    loads: 0,
  }

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super()
    mustBeReady(true, 'new BrowserWindow')
    this.options = options
    seen.windows.push(this)
    app.emit('web-contents-created', {}, this.webContents)
  }

  async loadURL(url: string): Promise<void> {
    await requestPage(url)
    topFrame.url = url
    this.webContents.hasCrashed = false
    this.state.loads++
  }

  show(): void {
    this.state.isFocused = true
    this.showInactive()
  }

  showInactive(): void {
    this.state.isVisible = true
    this.emit('show')
  }

  hide = () => void Object.assign(this.state, { isVisible: false, isFocused: false, isOnTop: false })
  isVisible = () => this.state.isVisible
  maximize = () => void Object.assign(this.state, { isVisible: true, isMaximized: true })
  isMaximized = () => this.state.isMaximized
  isFocused = () => this.state.isFocused
  moveTop = () => void (this.state.isOnTop = true)
  flashFrame = (isOn: boolean) => void (this.state.isFlashing = isOn)
  setBackgroundColor = (colour: string) => void (this.options.backgroundColor = colour)
  isMinimized = () => this.state.isMinimized
  restore = () => void (this.state.isMinimized = false)
  isDestroyed = () => this.webContents.isGone

  getNormalBounds(): Electron.Rectangle {
    const { x = 0, y = 0, width = 800, height = 600 } = this.options
    return { x, y, width, height }
  }

  close(): void {
    if (!isPrevented(this, 'close')) this.destroy()
  }

  /** Of all the ways for a window to end, this gives the least notice: no `close` event. */
  destroy(): void {
    this.webContents.isGone = true
    this.emit('closed')
    app.emit('window-all-closed')
  }
}

class UtilityProcess extends EventEmitter implements Some<Electron.UtilityProcess, 'postMessage' | 'kill' | 'pid'> {
  pid: number | undefined
  readonly modulePath: string
  readonly #child: ChildProcess

  constructor(...[modulePath, args, options]: Parameters<typeof Electron.utilityProcess.fork>) {
    super()
    mustBeReady(true, 'utilityProcess.fork')
    this.modulePath = modulePath
    const execArgv = ['--import', import.meta.resolve('./parent-port.ts')]
    this.#child = fork(modulePath, args, {
      env: options?.env as NodeJS.ProcessEnv,
      execArgv,
      serialization: 'advanced',
    })
    this.#child.on('message', (message) => this.emit('message', message))
    this.#child.on('spawn', () => {
      this.pid = this.#child.pid
      this.emit('spawn')
    })
    this.#child.on('exit', (code) => {
      this.pid = undefined
      this.emit('exit', code ?? 1)
    })
    seen.processes.push(this)
  }

  postMessage(message: unknown): void {
    this.#child.send(structuredClone(message) as Serializable, () => undefined)
  }

  kill = () => this.pid !== undefined && this.#child.kill()

  /** What Electron does when V8 cannot go on. */
  crash(): void {
    this.#child.kill('SIGKILL')
    this.emit('error', 'FatalError', 'heap', '{}')
  }
}

export const utilityProcess = {
  fork: (...values: Parameters<typeof Electron.utilityProcess.fork>) => new UtilityProcess(...values),
}
