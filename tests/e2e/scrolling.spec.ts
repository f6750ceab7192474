import { expect } from '@playwright/test'
import { writeHistory } from '../support/history.ts'
import { test } from './fixtures.ts'

test('the line she is reading stays put while a reply is written below', async ({ page, linden }) => {
  writeHistory(linden.data, 40)
  await linden.open()
  await linden.say('What is the capital of Italy?')
  linden.host.signalChatModel('SIGSTOP')
  await linden.send('Write a long poem about the sea')
  await expect(linden.replies.last()).toContainText('Thinking…')
  await linden.log.evaluate((log) => log.scrollBy(0, -400))
  await expect(linden.button('Go to the latest')).toBeVisible()
  const place = await linden.place()

  linden.host.signalChatModel('SIGCONT')
  await expect(page.locator('[data-state=writing]')).toHaveCount(0)
  expect(await linden.place()).toEqual(place)

  await linden.button('Go to the latest').click()
  await expect(linden.replies.last()).toBeInViewport()
})

test('she can scroll to the start of a long conversation, a steady step at a time, with few rows in the page', async ({
  page,
  linden,
}) => {
  writeHistory(linden.data, 300)
  await linden.open({ model: 'none' })
  const rows = page.locator('[data-message]')
  const topOf = (id) =>
    page.locator(`[data-message="${id}"]`).evaluate((row) => Math.round(row.getBoundingClientRect().top))

  for (let { id } = await linden.place(); Number(id) > 8; { id } = await linden.place()) {
    const before = await topOf(id)
    await linden.log.evaluate((log) => log.scrollBy(0, -450))
    await page.waitForTimeout(40)
    expect(Math.abs((await topOf(id)) - before - 450)).toBeLessThanOrEqual(2)
    expect(await rows.count()).toBeLessThanOrEqual(120)
  }
  await expect(rows.first()).toContainText('Line 0 ')
})
