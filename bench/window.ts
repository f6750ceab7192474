import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { chromium } from '@playwright/test'

const CHROMIUM = '/usr/bin/chromium'
const PATIENCE_MS = 60_000

export type Window = Awaited<ReturnType<typeof openWindow>>

/** The built app in Chromium, used as she would use it. */
export async function openWindow(data: string, options: string[], nodeOptions: string[] = [], args: string[] = []) {
  const browser = await chromium.launch({ args, executablePath: existsSync(CHROMIUM) ? CHROMIUM : undefined })
  // The conditions below are strings, which the page's content policy would not run.
  const page = await browser.newPage({ viewport: { width: 1366, height: 700 }, bypassCSP: true })
  const started = performance.now()
  const host = spawn(
    process.execPath,
    [...nodeOptions, 'bin/linden.js', '--no-open', '--data', data, '--language', 'en', '--country', 'GB', ...options],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const exited = once(host, 'exit')
  const lines = createInterface({ input: host.stdout })
  const nextLine = async () => String((await once(lines, 'line', { signal: AbortSignal.timeout(PATIENCE_MS) }))[0])
  const box = page.getByRole('textbox')

  async function close(): Promise<void> {
    await browser.close()
    host.kill()
    await exited
  }

  try {
    await page.goto(await nextLine(), { waitUntil: 'commit' })
    if (process.env.LINDEN_PASSWORD) {
      await page.locator('input').fill(process.env.LINDEN_PASSWORD)
      await page.keyboard.press('Enter')
    }
    await page.waitForFunction(`document.querySelector('textarea')`)
  } catch (error) {
    await close()
    throw error
  }
  const launchMs = performance.now() - started
  const settled = () =>
    page.waitForFunction(
      `!document.querySelector('textarea').value && !document.querySelector('[data-state=queued], [data-state=writing]')`,
    )

  return {
    page,
    box,
    host,
    pid: host.pid ?? 0,
    nextLine,
    launchMs,
    settled,
    async say(text: string): Promise<void> {
      await box.fill(text)
      await box.press('Enter')
      await settled()
    },
    /**
     * Until the page matches `condition`, from the next key or click, which `act` gives, or from when the page matches
     * `from`. Timed inside the page.
     */
    async time(act: () => Promise<void>, condition: string, from?: string): Promise<number> {
      await page.evaluate(`void (window.timing = new Promise((resolve, reject) => {
        let start
        for (const name of ${from ? '[]' : "['keydown', 'pointerup']"}) addEventListener(name, () => (start ??= performance.now()), { capture: true, once: true })
        const observer = new MutationObserver(() => {
          if (${from ?? false}) start ??= performance.now()
          if (start && (${condition})) observer.disconnect(), resolve(performance.now() - start)
        })
        observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
        setTimeout(() => reject(new Error('Never came: ' + ${JSON.stringify(condition)})), ${PATIENCE_MS})
      }))`)
      await act()
      return page.evaluate<number>('window.timing')
    },
    [Symbol.asyncDispose]: close,
  }
}
