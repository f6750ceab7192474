import { once } from 'node:events'
import { mkdirSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { extractText, getDocumentProxy } from 'unpdf'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { LONGEST_NAME } from '../../src/shared/preferences-view.ts'
import { LONGEST_ADDRESS } from '../../src/shared/settings.ts'
import { expectAccessible } from '../support/accessibility.ts'
import { launch } from '../support/launch.ts'
import { test } from './fixtures.ts'

const NEW_FOLDER = { model: 'none', args: [] }

/** The words on each page that the guide prints as. */
async function printedGuide(page, button, format) {
  await page.evaluate(() => (window.print = () => undefined))
  await expect(async () => {
    await button.click()
    await expect(page.locator('.guide')).toBeAttached({ timeout: 500 })
  }).toPass()
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format })))
  return (await extractText(pdf)).text
}

test('a relative sets Linden up across a restart, and later adds a contact', async ({ page, linden }) => {
  const field = (name) => page.getByRole('textbox', { name })
  const choose = (name) => page.locator('.choice').getByText(name, { exact: true }).click()
  async function start() {
    await linden.host?.quit()
    linden.host = await launch(linden.data, NEW_FOLDER)
    await page.goto(linden.host.address)
  }
  async function next(title) {
    await expectAccessible(page)
    await linden.button('Next').dblclick()
    await expect(page.getByRole('heading', { name: title })).toBeFocused()
  }

  await start()
  await choose('English')
  await choose('United Kingdom')
  await next('Make it easy to read')
  await next('You and your helper')
  await field('What you like to be called').fill('Edith')
  await field('Your home address').fill('12 Mill Lane, Ely')
  await field('Your helper’s name').fill('Karin')
  await field('Your helper’s phone number').fill('07700 900123')
  await linden.button('Emergency numbers').click()
  await expect(page.locator('.home-details')).toHaveText(/12 Mill Lane, Ely.*Karin.*07700 900123/)
  await expectAccessible(page)

  await start()
  await expect(field('Your home address')).toHaveValue('12 Mill Lane, Ely')
  await next('People to ring')
  await linden.button('Add Karin').click()
  await expect(page.locator('.thing')).toContainText('07700 900123')
  await next('Tablet times')
  await linden.button('Add a tablet time').click()
  await page.getByRole('button', { name: 'Hour' }).click()
  await page.getByRole('option', { name: '8 am' }).click()
  await linden.button('Save').click()
  await expect(page.locator('.thing')).toHaveText(/8:00 in the morning.*Every day.*ask if you have taken it/)
  await next('Get the computer ready')
  await expect(page.locator('.set-up')).toContainText('cannot start by itself')
  await next('Try the sound')
  await linden.button('Ring a test reminder').click()
  await expect(page.locator('.ring')).toContainText('how a reminder looks and sounds')
  await linden.button('OK').click()
  await expect(page.locator('.ring')).toBeHidden()
  await next('A guide to keep by the computer')
  expect(await printedGuide(page, linden.button('Print the guide'), 'A4')).toEqual([
    expect.stringMatching(/ring 999.*12 Mill Lane.*07700 900123/s),
  ])
  await linden.button('Start using Linden').click()
  await expect(linden.box).toBeFocused()
  await expect(page.locator('.today')).toContainText(', Edith.')

  await linden.say('My cat is called Biscuit')
  await linden.button('Settings').click()
  await page.getByRole('button', { name: 'For your helper' }).click()
  await linden.button('Add to the diary or contacts').click()
  await choose('Contacts')
  await linden.button('Add a contact').click()
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Dr Shah')
  await linden.button('Save').click()
  await expect(page.locator('.thing')).toHaveText([/Dr Shah.*Added by Karin/])
  await expect(page.getByText(/Biscuit/).filter({ visible: true })).toHaveCount(0)
  await expectAccessible(page)
})

test('in Swedish, a wrong clock is pointed out, and the fullest guide is one page', async ({ page, linden }) => {
  await linden.open({ model: 'none', args: ['--language', 'sv', '--now', '2001-01-01T10:00'], env: { TZ: 'UTC' } })
  await linden.button('Inställningar').click()
  await page.getByRole('button', { name: 'Språk och hem' }).click()
  const longest = (words, length) => ''.padEnd(length, words)
  await page.getByRole('textbox', { name: 'hemadress' }).fill(longest('Östra Hamngatan 128 B, ', LONGEST_ADDRESS))
  await page.getByRole('textbox', { name: 'Namn på' }).fill(longest('Margareta ', LONGEST_NAME))
  await page.getByRole('textbox', { name: 'Telefonnummer' }).fill('+46 (0)70-174 06 05')
  await expect(page.locator('.clock-warning')).toHaveText(/måndag 1 januari 2001.*Be Margareta.*174 06 05/)
  await expectAccessible(page)
  await linden.button('Klockan går rätt').click()
  await expect(page.locator('.clock-warning')).toBeHidden()

  await linden.button('Alla inställningar').click()
  await page.getByRole('button', { name: 'För anhöriga' }).click()
  await linden.button('Startguiden och datorn').click()
  await page.evaluate(() => document.documentElement.style.setProperty('--text-scale', '2'))
  for (const format of ['A4', 'Letter'])
    expect(await printedGuide(page, linden.button('Skriv ut lathunden'), format)).toHaveLength(1)
  await linden.button('Gå igenom startguiden igen').click()
  await expect(page.getByRole('heading', { name: 'Välkommen till Linden' })).toBeFocused()
  await linden.button('Hoppa över startguiden').click()
  await expect(linden.box).toBeFocused()
})

test('a slow download says how long is left', async ({ page, linden }) => {
  const models = join(linden.data, 'models')
  mkdirSync(models)
  symlinkSync(join(modelSource().folder, catalogue.embedding.id), join(models, catalogue.embedding.id))
  await using hub = createServer((_request, response) => {
    const trickle = setInterval(() => response.write(Buffer.alloc(1_000_000)), 100)
    response.on('close', () => clearInterval(trickle))
  })
  await once(hub.listen(0, '127.0.0.1'), 'listening')
  const env = { LINDEN_MODELS: models, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` }
  await linden.open({ model: 'qwen3-4b', env })
  await expect(page.locator('.banner')).toHaveText(/\d+% of \d+ MB\. About \d+ minutes left\./)
  await linden.host.quit()
})
