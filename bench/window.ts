import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { chromium } from '@playwright/test'

const CHROMIUM = '/usr/bin/chromium'

/** The built app in Chromium, used as she would use it. */
export async function openWindow(data: string, options: string[]) {
  const browser = await chromium.launch(existsSync(CHROMIUM) ? { executablePath: CHROMIUM } : {})
  // The conditions below are strings, which the page's content policy would not run.
  const page = await browser.newPage({ viewport: { width: 1366, height: 700 }, bypassCSP: true })
  const host = spawn(
    process.execPath,
    ['bin/linden.js', '--no-open', '--data', data, '--language', 'en', '--country', 'GB', ...options],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const [address] = (await once(createInterface({ input: host.stdout }), 'line')) as [string]
  await page.goto(address)
  const box = page.getByRole('textbox')
  await box.waitFor()
  const settled = () =>
    page.waitForFunction(
      `!document.querySelector('textarea').value && !document.querySelector('[data-state=queued], [data-state=writing]')`,
    )

  return {
    page,
    pid: host.pid ?? 0,
    box,
    settled,
    async say(text: string): Promise<void> {
      await box.fill(text)
      await box.press('Enter')
      await settled()
    },
    /** From the next key or click, which `act` gives, until the page matches `condition`. Timed inside the page. */
    async time(act: () => Promise<void>, condition: string): Promise<number> {
      await page.evaluate(`void (window.timing = new Promise((resolve) => {
        let start
        for (const name of ['keydown', 'pointerup']) addEventListener(name, () => (start ??= performance.now()), { capture: true, once: true })
        const observer = new MutationObserver(() => start && (${condition}) && (observer.disconnect(), resolve(performance.now() - start)))
        observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
      }))`)
      await act()
      return page.evaluate<number>('window.timing')
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await browser.close()
      host.kill()
      await once(host, 'exit')
    },
  }
}
