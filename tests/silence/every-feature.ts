// Uses every feature once, with each of Linden's processes traced. It is run in a network namespace by silence.test.ts.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { chromium, expect as hastyExpect } from '@playwright/test'
import { findChromium } from '../support/chromium.ts'
import { TEST_MODEL } from '../support/launch.ts'
import { microphoneFrom, record } from '../support/recording.ts'

const [root, marker] = process.argv.slice(2)
const expect = hastyExpect.configure({ timeout: 60_000 })
const hers = (name) => join(root, 'hers', name)
const SUNDAY = 'tests/support/speech/1.wav'

function linden(name, ...args) {
  // With -D, Linden is this process's own child, and can be asked to quit.
  const tracing = ['-D', '-f', '--seccomp-bpf', '-qq', '-s', '0', '-o', join(root, 'traces', name)]
  const command = [process.execPath, 'bin/linden.js', ...args, '--data', hers('data')]
  const child = spawn('strace', [...tracing, '-e', 'trace=%network,/^(open|creat|rename)', ...command])
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (printed) => appendFileSync(join(root, 'printed'), printed))
  return { child, ended: once(child, 'close') }
}

async function useWindow(browser, address) {
  const context = await browser.newContext({ permissions: ['microphone'] })
  const page = await context.newPage()
  const asked = []
  context.on('request', (request) => asked.push(request.url()))
  page.on('websocket', (socket) => asked.push(socket.url()))
  const box = page.getByRole('textbox')
  const replies = page.locator('.message.assistant')
  const press = (name) => page.getByRole('button', { name }).first().click()
  async function say(text) {
    const count = await replies.count()
    await box.fill(text)
    await box.press('Enter')
    await expect(page.locator('[data-state=done] > .message.assistant')).toHaveCount(count + 1)
  }

  await page.goto(address)
  const paper = await browser.newPage()
  await paper.setContent(
    `<p>Northern Gas: Dear Mrs ${marker},</p><p>The amount due is £84.70, payable by 26 March.</p>`,
  )
  const buffer = await paper.pdf()
  await press('Explain a letter or text message')
  const choosing = page.waitForEvent('filechooser')
  await press('Open a letter from a file')
  await (await choosing).setFiles({ name: 'letter.pdf', mimeType: 'application/pdf', buffer })
  await press('Pick out details')
  await expect(page.locator('.question')).toContainText('£84.70')
  await say('Cancel')

  await say(`My dog ${marker} dug up all the dahlias on Tuesday`)
  await replies.last().getByRole('button', { name: 'More' }).click()
  await expect(replies.last()).toContainText('I wrote this myself')
  await say(`Put ${marker} biscuits on the shopping list`)
  await expect(replies.last().getByRole('button', { name: 'Undo' })).toBeVisible()

  await press('Speak')
  await expect(box).toHaveValue(/daughter is coming on Sunday/)
  await press('Done')

  await press('Find')
  await box.fill(`${marker}: "dahlias* NEAR(`)
  await box.press('Enter')
  await expect(page.locator('mark').first()).toBeVisible()

  for (const name of ['Settings', 'For your helper', 'Backups']) await press(name)
  await page.getByLabel('full name of a folder').fill(hers('stick'))
  await press('Copy to this folder')
  await expect(page.locator('.page')).toContainText('A copy has been made and checked')

  const hosts = asked.filter((url) => !/^(?:blob|data):/.test(url)).map((url) => new URL(url).host)
  expect(new Set(hosts)).toEqual(new Set([new URL(address).host]))
}

mkdirSync(hers('stick'), { recursive: true })
record(hers('voice.wav'), SUNDAY, [0.5, SUNDAY, 3])
const host = linden('window', '--no-open', '--model', TEST_MODEL, '--language', 'en', '--country', 'GB')
const address = once(createInterface({ input: host.child.stdout }), 'line')
const browser = await chromium.launch({ executablePath: findChromium(), args: microphoneFrom(hers('voice.wav')) })
try {
  await useWindow(browser, (await address)[0])
} finally {
  host.child.kill()
  await Promise.all([browser.close(), host.ended])
}

writeFileSync(hers('talk.json'), JSON.stringify([{ messages: [{ role: 'user', content: `${marker} won a rosette` }] }]))
expect(await linden('import', 'import', hers('talk.json')).ended).toEqual([0, null])
expect(await linden('export', 'export', hers('all.json')).ended).toEqual([0, null])
expect(readFileSync(hers('all.json'), 'utf8')).toContain(`${marker} won a rosette`)
