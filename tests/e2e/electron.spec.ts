import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, expect, test } from '@playwright/test'
import { installedElectron } from '../../src/main/hosts/cli/electron-binary.ts'
import { TEST_MODEL } from '../support/launch.ts'

const executablePath = installedElectron()
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY)

test.describe('on the real Electron (skipped without its binary or a display)', () => {
  test.skip(!executablePath, 'The Electron binary is not installed. `npx install-electron` fetches it.')
  test.skip(!hasDisplay, 'There is no display. Try `xvfb-run npm test`.')

  let data, app, page

  test.beforeAll(async () => {
    data = mkdtempSync(join(tmpdir(), 'linden-test-'))
    const env = { ...process.env, LINDEN_LAUNCH: JSON.stringify({ data, model: TEST_MODEL, language: 'en' }) }
    delete env.ELECTRON_RUN_AS_NODE
    app = await _electron.launch({ executablePath, args: ['.'], env })
    page = await app.firstWindow()
    await page.getByRole('textbox').waitFor()
  })

  test.afterAll(async () => {
    await app?.close()
    if (data) rmSync(data, { recursive: true, force: true })
  })

  test('the window is sandboxed and isolated, and sees only the bridge', async () => {
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
    const visible = await page.evaluate(() => [typeof require, typeof process, Object.keys(window.linden)])
    expect(visible).toEqual(['undefined', 'undefined', ['run', 'subscribe']])
  })

  test('a message is answered by the model', async () => {
    await page.getByRole('textbox').fill('What is the capital of France?')
    await page.getByRole('button', { name: 'Send', exact: true }).click()
    await expect(page.getByText(/Paris/).first()).toBeVisible({ timeout: 120_000 })
  })

  test('a foreign page is refused, even with our preload', async () => {
    const result = await app.evaluate(async ({ BrowserWindow }, preload) => {
      const foreign = new BrowserWindow({ show: false, webPreferences: { preload } })
      await foreign.loadURL('data:text/html,<title>Foreign</title>')
      return foreign.webContents.executeJavaScript("linden.run('view.snapshot', {})").finally(() => foreign.destroy())
    }, resolve('out/preload/index.cjs'))
    expect(result).toEqual({ ok: false, refusal: 'invalid' })
  })
})
