import { expect } from '@playwright/test'
import { thingMessages } from '../../src/shared/messages/things.ts'
import { DRAFT, seedThings } from '../support/things.ts'
import { test } from './fixtures.ts'

async function openWithThings(linden, { language = 'en', country = 'GB', stage = 1 } = {}) {
  seedThings(linden.data, { country, stage })
  await linden.open({ model: 'none', args: ['--language', language, '--country', country] })
}

async function visit(page, section, t = thingMessages.en) {
  await page.getByRole('button', { name: t.heading, exact: true }).click()
  await page
    .locator('.things-menu')
    .getByRole('button', { name: `${t.sections[section]} ${t.about[section]}` })
    .click()
}

async function pick(page, part, option) {
  await page.getByRole('button', { name: new RegExp(`${part}$`) }).click()
  await page.getByRole('option', { name: option, exact: true }).click()
}

const rowOf = (page, text) => page.locator('.thing', { hasText: text })
const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

test('Today has the day’s entries and the bills due within a week, until she marks one paid', async ({
  page,
  linden,
}) => {
  await openWithThings(linden)
  const entries = page.locator('.today').getByRole('button')
  await expect(entries).toHaveText([/All day Enid/, /11:59 pm Dentist/, /Water.*Was due/, /Electricity, £84.50 Due/])

  await entries.last().click()
  await expect(rowOf(page, 'Water')).toContainText('Not paid yet')
  await rowOf(page, 'Water').getByRole('button', { name: 'Mark as paid' }).dblclick()
  await expect(rowOf(page, 'Water')).toContainText('You marked this paid on')
  await press(page, 'Back to conversation')
  await expect(entries).toHaveCount(3)
})

test('a bill with a slip in it is not saved until she has put it right, and then only once', async ({
  page,
  linden,
}) => {
  await linden.open({ model: 'none' })
  await expect(page.locator('.today')).toContainText('Nothing is written down for today')
  await visit(page, 'bills')
  await press(page, 'Add a bill')
  await page.getByLabel('How much?').fill('lots')
  await pick(page, 'Day', '31')
  await pick(page, 'Month', 'February')
  await press(page, 'Save')
  await expect(page.locator('.problem')).toHaveText([/Write something/, /in figures/, /in the calendar/])
  await expect(page.getByLabel('Who is the bill from?')).toBeFocused()

  await page.getByLabel('Who is the bill from?').fill('Gas')
  await page.getByLabel('How much?').fill('1,250.5')
  await pick(page, 'Month', 'March')
  await linden.button('Save').dblclick()
  await expect(page.locator('.thing')).toHaveText([/Gas, £1,250.50.*31 March.*Not paid yet/])
})

test('changing a reminder’s words keeps its time and repeat, and removing it needs a yes', async ({ page, linden }) => {
  await openWithThings(linden)
  await visit(page, 'reminders')
  await press(page, 'Change')
  await page.getByLabel('What should I remind you about?').fill('feed the dog')
  await page.keyboard.press('Enter')
  await expect(page.locator('.thing')).toHaveText([/Feed the dog.*12:07.*Monday and Thursday/])

  await linden.button('Remove').dblclick()
  await expect(linden.button('No, keep it')).toBeVisible()
  await press(page, 'Yes, remove it')
  await expect(page.locator('.page')).toContainText('You have no reminders.')

  await press(page, 'Add a reminder')
  await pick(page, 'Hour', '12 am')
  await press(page, 'Save')
  await expect(page.getByRole('alert')).toContainText('That time has passed')
})

test('a list is added to, ticked and printed in large type with nothing else', async ({ page, linden }) => {
  await page.addInitScript(() => (window.print = () => undefined))
  await openWithThings(linden)
  await visit(page, 'items')
  await press(page, 'Add to the list')
  await page.getByLabel('What should go on the list?').fill('bread')
  await press(page, 'Save')
  await press(rowOf(page, 'Milk'), 'Tick off')
  await expect(page.locator('.thing')).toHaveText([/MilkTicked off/, /Eggs/, /Bread/])

  await press(page, 'Print')
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('#root')).toBeHidden()
  await expect(page.locator('.sheet')).toHaveText(/^Shopping listMilk.*Bread$/)
  await expect(page.locator('.sheet h3').first()).toHaveCSS('font-size', /^26\.6/)
})

test('a draft says Not sent, and can be copied or handed to the mail program', async ({ page, context, linden }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openWithThings(linden)
  await visit(page, 'drafts')
  await press(page, 'Copy')
  await expect(rowOf(page, 'Karin')).toContainText(/Not sent.*Copied/)
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(DRAFT)
  await expect(page.getByRole('link', { name: 'Open in my mail program' })).toHaveAttribute(
    'href',
    'mailto:karin@example.com?body=Tea%20%26%20cake%20at%204%3F%0D%0ALove%2C%20Mum',
  )
})

for (const [language, country, stage] of [
  ['en', 'GB', 1],
  ['sv', 'SE', 3],
]) {
  test(`the top bar is one row with her next item (${language})`, async ({ page, linden }) => {
    await openWithThings(linden, { language, country, stage })
    await expect(page.locator('.top-bar')).toContainText('Dentist')
    expect((await page.locator('.top-bar').boundingBox()).height).toBeLessThan(80)
  })
}
