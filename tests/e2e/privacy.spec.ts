import { expect } from '@playwright/test'
import { expectAccessible } from '../support/accessibility.ts'
import { seedReminders } from '../support/reminders.ts'
import { test } from './fixtures.ts'

test('she locks Linden, is rung and helped while it is locked, gets back in by the printed key, and deletes everything', async ({
  page,
  linden,
}) => {
  const press = (name) => page.getByRole('button', { name }).first().press('Enter')
  seedReminders(linden.data, [{ text: 'water the quokkaberry', kind: 'reminder', at: '2020-03-10T08:00' }])
  await linden.open({ model: 'none' })
  await linden.say('Put quokkaberry jam on the shopping list')
  await press('Find')
  await linden.box.fill('quokkaberry')
  for (const name of ['Settings', 'Privacy', 'A password for']) await press(name)
  await page.getByLabel('A new password').fill('short')
  await page.getByLabel('A new password').press('Enter')
  await expect(page.getByText('Use at least 8 characters')).toBeVisible()
  await page.getByLabel('A new password').fill('three plain words')
  await press('Go on')
  await page.evaluate(() => (window.print = () => undefined))
  await press('Print the key')
  const printed = await page.locator('.sheet li').allTextContents()
  await page.evaluate(() => window.dispatchEvent(new Event('afterprint')))
  await press('Turn the lock on')
  await expect(page.getByText('are now locked')).toBeVisible()

  await press('Hide screen')
  await expect(page.locator('.ring')).toContainText('A reminder for you')
  expect(await page.content()).not.toMatch(/quokka/i)
  await press('Emergency numbers')
  await expect(page.getByText('999').first()).toBeVisible()
  await press('Go back')
  await press('I have forgotten it')
  await page.getByLabel('Your recovery key').fill(printed.join(' '))
  await page.getByLabel('A new password').fill('four other plain words')
  await expectAccessible(page)
  await press('Open Linden')
  await expect(linden.hers).toHaveText(['Put quokkaberry jam on the shopping list'])
  await expect(page.locator('.ring')).toContainText('Water the quokkaberry')
  await press('Find')
  await expect(linden.box).toHaveValue('')

  for (const name of ['Settings', 'Privacy', 'For when you stop']) await press(name)
  await page.getByLabel('write the word').fill('Delete')
  await expectAccessible(page)
  await press('Delete everything')
  await expect(page.getByText('Everything has been deleted')).toBeVisible()
})
