import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { HOME } from '../../../src/main/hosts/electron/policy.ts'
import { CHANNELS } from '../../../src/shared/bridge.ts'
import { rowsOf } from '../../../src/shared/view-state.ts'
import { mockHub } from '../../inference/mock-hub.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { TEST_MODEL } from '../../support/launch.ts'
import { eventually, open, start } from './open.ts'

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

test('a draft can be copied or opened in the mail program, and the menus paste and print in her language', async () => {
  const { desktop } = await open()
  const link = 'mailto:karin@example.org?body=Hej%20Karin'
  for (const url of [link, 'https://elsewhere.example/']) expect(await desktop.followLink(url)).toBe(true)
  expect(await desktop.askPermission('clipboard-sanitized-write')).toEqual({ isPermitted: true, seemsPermitted: true })

  await desktop.run('settings.change', { language: 'sv' })
  await desktop.emitFromPage('context-menu', { isEditable: true, editFlags: { canPaste: true } })
  await desktop.chooseInMenu('Skriv ut…')
  const { openedOutside, menu, popUp, printed } = await desktop.describe()
  expect(openedOutside).toEqual([link])
  expect(menu).toEqual([['Skriv ut…', 'Avsluta Linden'], expect.arrayContaining(['Klistra in'])])
  expect(popUp).toContain('Klistra in')
  expect(printed).toBe(1)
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

test('a model is fetched through the computer’s proxy', async () => {
  const [hub, proxy] = [await mockHub(), createServer()]
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => proxy.close())
  const routes = `PROXY 127.0.0.1:${proxy.address().port}; DIRECT`
  const tunnel = once(proxy, 'connect')
  await start({ env: { STAND_IN_ROUTES: routes, HF_ENDPOINT: hub.url, LINDEN_MODELS: temporaryFolder() } })
  const [request, socket] = await tunnel
  socket.destroy()
  expect(request.url).toBe(new URL(hub.url).host)
  expect(hub.requests).toEqual([])
})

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
