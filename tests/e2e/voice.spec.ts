import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { expectAccessible } from '../support/accessibility.ts'
import { findChromium } from '../support/chromium.ts'
import { microphoneFrom, record } from '../support/recording.ts'
import { seedReminders } from '../support/reminders.ts'
import { test } from './fixtures.ts'

const [SUNDAY, CAKE, BUY] = [1, 2, 3].map((number) => `tests/support/speech/${number}.wav`)
const MICROPHONE = join(tmpdir(), `linden-microphone-${process.pid}.wav`)

test.use({ launchOptions: { executablePath: findChromium(), args: microphoneFrom(MICROPHONE) } })
test.afterAll(() => rmSync(MICROPHONE, { force: true }))

/** A button takes a second press within a second for a slip. */
async function pressUntil(button, isDone) {
  await expect(async () => {
    await button.click({ timeout: 1000 })
    await isDone({ timeout: 500 })
  }).toPass()
}

test('speech with five-second pauses lands whole in the box, unsent, and silence gives no text', async ({
  page,
  context,
  linden,
}) => {
  await linden.open({ model: 'none' })
  const status = page.locator('.dictation')
  const sendPlace = await linden.button('Send').boundingBox()
  const press = (name, outcome) =>
    pressUntil(linden.button(name), (wait) => expect(status).toContainText(outcome, wait))

  await press('Speak', /not allowed to use the microphone, so nothing was written.*allow the microphone/)
  await context.grantPermissions(['microphone'])
  record(MICROPHONE, CAKE, [5])
  await press('Speak', /Turning on|Listening/)
  await expect(page.getByRole('meter')).toBeVisible()
  await expectAccessible(page)
  await press('Done', 'I heard no words')
  await expect(linden.box).toHaveValue('')

  record(MICROPHONE, CAKE, [1, SUNDAY, 5, CAKE, 5, BUY])
  await linden.box.fill('Hello.')
  await press('Speak', /Turning on|Listening/)
  await expect
    .poll(() => page.getByRole('meter').evaluate(({ value }) => value), { intervals: [50] })
    .toBeGreaterThan(0.4)
  const whole = /^Hello\. My daughter is coming on Sunday\. I would like to bake \w+ cake\. What do I need to buy\?$/
  await expect(linden.box).toHaveValue(whole, { timeout: 60_000 })
  await expect(status).toContainText('Listening')
  expect(await linden.button('Send').boundingBox()).toEqual(sendPlace)
  await press('Done', 'Check the words')
  await expect(linden.hers).toHaveCount(0)

  await page.reload()
  await expect(linden.box).toHaveValue(whole)

  // Send, in the middle of a sentence that she has not seen.
  record(MICROPHONE, CAKE, Array(10).fill(BUY))
  await press('Speak', /Turning on|Listening/)
  await expect(page.getByRole('meter')).toBeVisible()
  await page.waitForTimeout(2000)
  await linden.button('Send').click()
  await expect(status).toContainText('Check the words')
  await expect(linden.hers).toHaveCount(0)

  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'))
  })
  await press('Speak', /no microphone, so nothing was written. Plug one in/)
})

test('with no speech model, Speak offers the download and typing still works', async ({ page, linden, deadHub }) => {
  const models = mkdtempSync(join(linden.data, 'models-'))
  await linden.open({ model: 'none', env: { LINDEN_MODELS: models, HF_ENDPOINT: deadHub } })
  await linden.button('Speak').click()
  await linden.button('Download it').click()
  await expect(page.locator('.dictation')).toContainText('You can still type')
  await linden.send('Help, I have fallen and cannot get up')
  await expect(linden.replies).toContainText('999')
})

/** Test machines have no voices, so these stand in for the computer's. They come late, as Chromium's do. */
function installVoices() {
  const synthesis = Object.assign(new EventTarget(), {
    voices: [{ name: 'Far away', lang: 'en-GB', localService: false, default: true }],
    getVoices: () => synthesis.voices,
    speak(utterance) {
      window.said.push(`${utterance.voice.name} ${utterance.rate}: ${utterance.text}`)
      if (!window.isEndless) setTimeout(() => utterance.dispatchEvent(new Event('end')))
    },
    cancel: () => window.said.push('cancelled'),
  })
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis })
  window.said = []
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super()
      this.text = text
    }
  }
  window.addVoices = () => {
    const local = (name, lang) => ({ name, lang, localService: true, default: false })
    synthesis.voices = [...synthesis.voices, local('Zira', 'en-US'), local('Hazel', 'en-GB'), local('Bengt', 'sv-SE')]
    synthesis.dispatchEvent(new Event('voiceschanged'))
  }
}

test('a reminder, a reply and a card are read by a local voice of their language, or she is told how to get one', async ({
  page,
  linden,
}) => {
  await page.addInitScript(installVoices)
  const said = () => page.evaluate(() => window.said.join('\n'))
  const readAloud = (within) => within.getByRole('button', { name: 'Read aloud' })
  seedReminders(linden.data, [{ text: 'water the **plants**', at: '2020-03-10T07:00' }])
  await linden.open({ model: 'none' })

  await readAloud(page).click()
  await expect(page.getByRole('alertdialog')).toContainText(/no English voice.*start Linden again/)
  await linden.button('Close').click()
  expect(await said()).toBe('')
  await readAloud(page).click()
  await page.evaluate(() => window.addVoices())
  await expect.poll(said).toContain('Hazel 0.9: Water the plants')
  await linden.button('OK').click()

  await linden.say('Can you read it out to me?')
  await expect(linden.replies.locator('.message-top').getByRole('button')).toHaveText(['Read aloud', 'More'])
  expect(await said()).not.toContain('press Speak')
  await linden.button('Read more slowly').click()
  await linden.button('Read every answer aloud').click()
  await expect(linden.button('Stop reading every answer')).toBeVisible()
  await linden.say('Vad är klockan nu?')
  await expect.poll(said).toContain('Bengt 0.7: Just nu är klockan')

  await page.evaluate(() => Object.assign(window, { said: [], isEndless: true }) && null)
  await readAloud(linden.replies.last()).click()
  await expect(linden.replies.last().getByRole('button', { name: 'Stop' })).toBeVisible()
  await linden.button('Speak').click()
  await expect.poll(said).toMatch(/^Bengt.*\ncancelled$/)

  await linden.button('New conversation').click()
  await linden.cards.last().click()
  await page.evaluate(() => (window.isEndless = false))
  await readAloud(page.locator('header.banner')).click()
  await expect.poll(said).toMatch(/You:\n.*Can you read it out to me\?\n.*Linden:\n.*press Speak/)
})
