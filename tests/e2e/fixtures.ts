import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { removeData } from '../support/folders.ts'
import { launch } from '../support/launch.ts'

/** `linden` is the built app on real models, in a fresh folder, with a person's ways of using it. */
export const test = base.extend({
  /** The address of a model hub that hangs up on everyone, as when there is no connection. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async deadHub({}, use) {
    const server = createServer((socket) => socket.destroy())
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use(`http://127.0.0.1:${server.address().port}`)
    server.close()
  },
  async linden({ page }, use) {
    const data = mkdtempSync(join(tmpdir(), 'linden-test-'))
    const pageErrors = []
    page.on('pageerror', (error) => pageErrors.push(error))
    const linden = {
      data,
      host: null,
      box: page.getByRole('textbox'),
      log: page.getByRole('log'),
      replies: page.locator('.message.assistant'),
      hers: page.locator('.message.user .text'),
      cards: page.locator('.card > button'),
      button: (name) => page.getByRole('button', { name, exact: true }),
      async open(options) {
        linden.host = await launch(data, options)
        await page.goto(linden.host.address)
        await expect(options?.opensOn ?? linden.box).toBeVisible()
      },
      async send(text) {
        await linden.box.fill(text)
        await linden.box.press('Enter')
        await expect(linden.box).toHaveValue('')
      },
      async say(...texts) {
        for (const text of texts) {
          await linden.send(text)
          await expect(page.locator('[data-state=queued], [data-state=writing]')).toHaveCount(0, { timeout: 60_000 })
        }
      },
      /** The first message in view, and where its top is. */
      place: () =>
        linden.log.evaluate((log) => {
          const row = [...log.querySelectorAll('[data-message]')].find(
            (one) => one.offsetTop + one.offsetHeight > log.scrollTop,
          )
          return { id: row.dataset.message, top: Math.round(row.offsetTop - log.scrollTop) }
        }),
    }
    await use(linden)
    await linden.host?.quit()
    removeData(data)
    expect(pageErrors).toEqual([])
  },
})
