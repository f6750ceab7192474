import { globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, test } from '@playwright/test'
import { installedElectron } from '../../src/main/hosts/cli/electron-binary.ts'
import { removeData } from '../support/folders.ts'
import { TEST_MODEL } from '../support/launch.ts'
import { openPacked, openUnpacked } from '../support/real-electron.ts'

const packed = process.env.LINDEN_PACKED
const binary = installedElectron()
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY)
const NEEDS_MAIN = 'The main process of a packed Linden cannot be reached.'
/** A word that nothing but her text holds. */
const MARKER = 'quokkaberry'
/** The first start may have to fetch the models. */
const MODEL_WAIT_MS = 600_000

test.describe.serial('on the real Electron, or the packed Linden that LINDEN_PACKED names', () => {
  test.skip(!packed && !binary, 'The Electron binary is not installed. `npx install-electron` fetches it.')
  test.skip(!packed && !hasDisplay, 'There is no display. Try `xvfb-run npm test`.')

  let data, linden, page

  const press = (name) => page.getByRole('button', { name }).first().press('Enter')

  async function say(text) {
    await page.getByRole('textbox').fill(text)
    await page.getByRole('textbox').press('Enter')
  }

  test.beforeAll(async () => {
    data = mkdtempSync(join(tmpdir(), 'linden-test-'))
    const launch = { data, model: TEST_MODEL, language: 'en', country: 'GB' }
    linden = await (packed ? openPacked(packed, launch) : openUnpacked(binary, launch))
    page = linden.page
    await page.getByRole('textbox').waitFor()
  })

  test.afterAll(async () => {
    linden?.child.kill('SIGKILL')
    await linden?.exited
    // Windows keeps a file from being removed until the last child process has let go of it.
    if (data) await expect(() => removeData(data)).toPass({ timeout: 20_000 })
  })

  test('the page sees only the bridge', async () => {
    const visible = await page.evaluate(() => [typeof require, typeof process, Object.keys(window.linden)])
    expect(visible).toEqual(['undefined', 'undefined', ['run', 'subscribe']])
  })

  test('the font and the microphone’s worklet load', async () => {
    const [worklet] = globSync('frames.worklet-*.js', { cwd: 'out/renderer/assets' })
    const loaded = await page.evaluate(async (address) => {
      await new OfflineAudioContext(1, 1, 16_000).audioWorklet.addModule(address)
      const fonts = await Promise.all([...document.fonts].map((font) => font.load()))
      return fonts.map(({ status }) => status)
    }, `assets/${worklet}`)
    expect(loaded).toContain('loaded')
  })

  test('the chat model answers', async () => {
    test.setTimeout(MODEL_WAIT_MS)
    await say('What is the capital of France?')
    await expect(page.locator('.message.assistant').getByText(/Paris/)).toBeVisible({ timeout: MODEL_WAIT_MS })
  })

  test('a task is done, and a search finds it', async () => {
    await say(`Put ${MARKER} jam on the shopping list`)
    await expect(page.locator('.message.assistant').last()).toContainText(new RegExp(`${MARKER} jam`, 'i'))
    await press('My things')
    await press(/^Lists/)
    await expect(page.locator('.page')).toContainText(new RegExp(`${MARKER} jam`, 'i'))

    await press('Find')
    await say(MARKER)
    await expect(page.locator('.find mark').first()).toHaveText(new RegExp(MARKER, 'i'))
  })

  test('a backup is made and checked', async () => {
    const stick = join(data, 'stick')
    mkdirSync(stick)
    for (const name of ['Settings', 'For your helper', 'Backups']) await press(name)
    await page.getByLabel('full name of a folder').fill(stick)
    await press('Copy to this folder')
    await expect(page.locator('.page')).toContainText('A copy has been made and checked')
    expect(globSync('**/*.db', { cwd: stick })).toHaveLength(1)
  })

  test('a lock is put on and opened, by Electron’s own cryptography', async () => {
    const password = 'three plain words'
    await press('Find')
    for (const name of ['Settings', 'Privacy', 'A password for']) await press(name)
    await page.getByLabel('A new password').fill(password)
    for (const name of ['Go on', 'Turn the lock on']) await press(name)
    await expect(page.getByText('are now locked')).toBeVisible()
    await press('Hide screen')
    await page.getByLabel('Your password').fill(password)
    await press('Open Linden')
    await expect(page.getByRole('log')).toContainText(MARKER)
  })

  test('the window is sandboxed and isolated, and a foreign page is refused even with our preload', async () => {
    test.skip(Boolean(packed), NEEDS_MAIN)
    const { preferences, result } = await linden.main.evaluate(async ({ BrowserWindow }, preload) => {
      const preferences = BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences()
      const foreign = new BrowserWindow({ show: false, webPreferences: { preload } })
      await foreign.loadURL('data:text/html,<title>Foreign</title>')
      const result = await foreign.webContents.executeJavaScript("linden.run('view.snapshot', {})")
      foreign.destroy()
      return { preferences, result }
    }, resolve('out/preload/index.cjs'))
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
    expect(result).toEqual({ ok: false, refusal: 'invalid' })
  })

  test('a crashed page comes back with her draft', async () => {
    test.skip(Boolean(packed), NEEDS_MAIN)
    await page.evaluate((text) => window.linden.run('draft.save', { text }), MARKER)
    await linden.main.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      webContents.forcefullyCrashRenderer()
      return new Promise((loaded) => webContents.once('did-finish-load', () => loaded(true)))
    })
    // Playwright has no more use of a page that has crashed.
    const draft = ({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript("document.querySelector('textarea')?.value")
    await expect.poll(() => linden.main.evaluate(draft)).toBe(MARKER)
  })

  test('Linden ends cleanly, and Chromium’s own files hold none of her words', async () => {
    await linden.closeWindow()
    expect(await linden.exited).toEqual([0, null])

    const files = readdirSync(join(data, 'window'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
    const holdsHerWords = (path) =>
      ['utf8', 'utf16le'].some((encoding) => readFileSync(path).includes(MARKER, encoding))
    expect(files).not.toEqual([])
    await expect(() => expect(files.filter(holdsHerWords)).toEqual([])).toPass({ timeout: 20_000 })
  })
})
