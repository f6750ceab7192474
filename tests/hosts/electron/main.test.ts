import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { createBirpc } from 'birpc'
import { expect, onTestFinished, test } from 'vitest'
import { HOME } from '../../../src/main/hosts/electron/policy.ts'
import { CHANNELS } from '../../../src/shared/bridge.ts'
import { dateTimeOf } from '../../../src/shared/local-time.ts'
import { mirror } from '../../../src/shared/mirror.ts'
import { rowsOf } from '../../../src/shared/view-state.ts'
import { mockHub } from '../../inference/mock-hub.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { TEST_MODEL } from '../../support/launch.ts'
import { seedReminders } from '../../support/reminders.ts'

const HOUR = 3_600_000
const eventually = (read) => expect.poll(read, { timeout: 45_000 })

async function start({ data = temporaryFolder(), model = 'none', env = {} } = {}) {
  const launch = { LINDEN_LAUNCH: JSON.stringify({ data, model }), HF_ENDPOINT: (await mockHub()).url }
  const child = fork(join(import.meta.dirname, 'run-built-app.ts'), {
    env: { ...process.env, ...launch, ...env },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  })
  const ended = Promise.all([once(child, 'exit'), child.stderr.toArray()])
  onTestFinished(async () => {
    child.kill()
    await ended
  })
  return { data, child, ended: ended.then(([[code], errors]) => ({ code, errors: errors.join('') })) }
}

async function open(options) {
  const { data, child, ended } = await start(options)
  const failed = ended.then(({ errors }) => new Error(`The app ended. ${errors}`))
  const opened = Promise.withResolvers()
  const page = { state: null, updates: [], listener() {} }
  const desktop = createBirpc(
    {
      opened: opened.resolve,
      update(...values) {
        page.updates.push(values)
        page.listener(...values)
      },
    },
    { post: (message) => child.send(message), on: (listener) => child.on('message', listener), timeout: -1 },
  )
  void failed.then((error) => [opened.reject(error), desktop.$close(error)])
  await opened.promise

  mirror({ run: desktop.run, subscribe: (listener) => (page.listener = listener) }, (state) => (page.state = state))
  await eventually(() => page.state).not.toBeNull()
  return { data, desktop, page, ended }
}

test('the window is sandboxed and isolated, and its preload needs only electron and offers only the bridge', async () => {
  const { data, desktop } = await open()
  const { window, preload, paths } = await desktop.describe()
  expect(window.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(basename(window.webPreferences.preload)).toBe('index.cjs')
  expect(preload).toEqual({ required: ['electron'], exposed: [['linden', ['run', 'subscribe']]] })
  expect(paths.userData).toBe(join(data, 'window'))
})

test('the window gets its own pages, and no network, dictionary, camera or other page', async () => {
  const { desktop } = await open()
  expect(await desktop.requestPage(HOME)).toMatchObject({
    body: expect.stringContaining('<title>Linden</title>'),
    headers: { 'content-type': 'text/html', 'content-security-policy': expect.stringContaining("default-src 'none'") },
  })
  for (const url of ['app://linden/missing.js', 'app://linden/../main/cli.js', 'app://elsewhere/index.html']) {
    expect((await desktop.requestPage(url)).status).toBe(404)
  }
  expect(await desktop.describe()).toMatchObject({
    schemes: [{ scheme: 'app', privileges: { standard: true, secure: true } }],
    switches: { 'host-resolver-rules': 'MAP * ~NOTFOUND' },
    spelling: { isEnabled: false, languages: [], source: expect.stringMatching(/^app:/) },
  })
  expect(await desktop.askPermission('media', HOME, 'audio')).toEqual({ isPermitted: true, seemsPermitted: true })
  expect(await desktop.askGuards()).toEqual({
    isPermitted: false,
    seemsPermitted: false,
    watched: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'],
    request: { cancel: true },
    newWindow: { action: 'deny' },
    staysOnPage: true,
  })
})

test('a command from the page comes back as a patch, and one from any other frame does nothing', async () => {
  const { desktop, page } = await open()
  const top = { url: HOME, parent: null }
  for (const frame of [{ ...top, url: 'https://elsewhere.example/' }, { ...top, parent: top }, null]) {
    const result = await desktop.invokeFrom(frame, CHANNELS.command, 'settings.change', { textSize: 200 })
    expect(result).toEqual({ ok: false, refusal: 'invalid' })
  }
  expect(await desktop.run('settings.change', { textSize: 7 })).toEqual({ ok: false, refusal: 'invalid' })

  expect(await desktop.run('settings.change', { language: 'sv' })).toEqual({ ok: true })
  await eventually(() => page.state.settings).toMatchObject({ language: 'sv', textSize: 100 })
  const patch = { op: 'replace', path: ['settings', 'language'], value: 'sv' }
  expect(page.updates.at(-1)).toEqual([{ revision: expect.any(Number), patches: [patch] }])
})

test('a real model answers from a utility process, also after that process has crashed', async () => {
  const { desktop, page } = await open({ model: TEST_MODEL })
  await eventually(() => page.state.models.phase).toBe('ready')
  await desktop.crashChatModel()
  await eventually(() => page.state.models.phase).not.toBe('ready')

  await desktop.run('message.send', { key: 'first', text: 'What is the capital of France?' })
  await eventually(() => rowsOf(page.state.transcript)[1]).toMatchObject({ state: 'done' })
  expect(rowsOf(page.state.transcript)[1].text).toContain('Paris')
  const { processes } = await desktop.describe()
  expect(processes.map((path) => basename(path)).sort()).toEqual(['chat.js', 'chat.js', 'embedding.js'])
})

test('starting Linden again brings its window forward, and closing that ends it cleanly with the draft kept', async () => {
  const { data, desktop, ended } = await open()
  await desktop.launchAgain()
  expect((await desktop.describe()).window).toMatchObject({ isMinimized: false, isFocused: true })

  await desktop.run('draft.save', { text: 'Dear Margaret' })
  await desktop.destroyWindow.asEvent()
  expect(await ended).toEqual({ code: 0, errors: '' })
  expect((await open({ data })).page.state.draft).toBe('Dear Margaret')
})

function openWithReminder() {
  const data = temporaryFolder()
  seedReminders(data, [{ text: 'ring Karin', at: dateTimeOf(Date.now() + 2 * HOUR) }])
  return open({ data })
}

test('with a reminder waiting, the window closes to the tray, and starting Linden again brings it back', async () => {
  const { desktop } = await openWithReminder()
  await desktop.closeWindow()
  expect(await desktop.describe()).toMatchObject({
    window: { isVisible: false, webPreferences: { backgroundThrottling: false } },
    trays: [['Open Linden', 'Quit Linden']],
  })
  await desktop.launchAgain()
  expect(await desktop.describe()).toMatchObject({ window: { isVisible: true, isFocused: true }, trays: [] })
})

test('on waking, a missed reminder notifies once and shows the window, which then closes for good', async () => {
  const { desktop, ended } = await openWithReminder()
  await desktop.closeWindow()
  await desktop.sleepFor(4 * HOUR)
  await desktop.sleepFor(HOUR)
  expect(await desktop.describe()).toMatchObject({
    window: { isVisible: true, isFocused: false },
    notifications: [expect.stringContaining('still on'), 'Ring Karin'],
  })
  await desktop.run('ring.answer', { ringId: 1, answer: 'seen' })
  expect((await desktop.describe()).notifications).not.toContain('Ring Karin')
  await desktop.closeWindow.asEvent()
  expect(await ended).toEqual({ code: 0, errors: '' })
})

test('quitting names the reminders that will be silent, and she can change her mind', async () => {
  const { desktop, ended } = await openWithReminder()
  await desktop.quit()
  await desktop.quit()
  expect((await desktop.describe()).questions).toMatchObject([{ detail: expect.stringContaining('Ring Karin') }])
  await desktop.pressInBox('Keep Linden on')
  await desktop.quit()
  await desktop.pressInBox.asEvent('Quit Linden')
  expect(await ended).toEqual({ code: 0, errors: '' })
})

test('a waiting reminder does not hold up the computer’s shutdown', async () => {
  const { desktop, ended } = await openWithReminder()
  await desktop.shutDown.asEvent()
  expect(await ended).toEqual({ code: 0, errors: '' })
})

test('a draft can be copied or opened in the mail program, and the menu is short and in her language', async () => {
  const { desktop } = await open()
  const link = 'mailto:karin@example.org?body=Hej%20Karin'
  for (const url of [link, 'https://elsewhere.example/']) expect(await desktop.followLink(url)).toBe(true)
  expect(await desktop.askPermission('clipboard-sanitized-write')).toEqual({ isPermitted: true, seemsPermitted: true })

  await desktop.run('settings.change', { language: 'sv' })
  const { openedOutside, menu } = await desktop.describe()
  expect(openedOutside).toEqual([link])
  expect(menu).toMatchObject([{ submenu: [{ role: 'quit', label: 'Avsluta Linden' }] }, { label: 'Redigera' }])
})

test.runIf(process.platform === 'linux')(
  'a new folder opens on set-up, and can be made to start at login',
  async () => {
    const config = temporaryFolder()
    const file = join(config, 'autostart', 'linden.desktop')
    const { data, desktop, page } = await open({ env: { XDG_CONFIG_HOME: config } })
    expect(page.state).toMatchObject({ settings: { setUpStep: 'language' }, setUp: { login: 'off' } })
    expect(await desktop.run('login.change', { isOn: true })).toEqual({ ok: true })
    expect(readFileSync(file, 'utf8')).toContain(`"--data" "${data}"`)
    await desktop.run('login.change', { isOn: false })
    expect(existsSync(file)).toBe(false)
  },
)

test('a second Linden leaves quietly, without touching the database', async () => {
  const { data, ended } = await start({ env: { STAND_IN_IS_SECOND: '1' } })
  expect(await ended).toEqual({ code: 0, errors: '' })
  expect(existsSync(join(data, 'linden.db'))).toBe(false)
})

test('a data folder that cannot be used is explained in a box', async () => {
  const data = join(temporaryFolder(), 'a file')
  writeFileSync(data, '')
  const { ended } = await start({ data })
  expect(await ended).toEqual({ code: 1, errors: expect.stringMatching(/^Error box\. Linden: .+\n$/) })
})
