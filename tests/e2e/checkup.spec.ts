import { expect } from '@playwright/test'
import { test } from './fixtures.ts'

test('a helper checks Linden, answers for the sound, and copies and prints the report', async ({ page, linden }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      window.hasChimed = true
      start.call(this, when)
    }
    window.print = () => (window.printed = document.querySelector('.sheet').textContent)
  })
  await linden.open({ model: 'none' })
  await linden.say('My neighbour Wilhelmina grows dahlias')
  for (const name of ['Settings', 'For your helper', 'Set-up and this computer', 'Check Linden', 'Start the check'])
    await page.getByRole('button', { name }).press('Enter')
  await expect(page.getByRole('progressbar')).toBeVisible()

  await linden.button('Play the reminder sound').click()
  await page.getByRole('radiogroup', { name: 'Did you hear it?' }).getByText('No').click()
  await expect(page.getByText('Not working: 1.')).toBeVisible({ timeout: 60_000 })
  await expect(page.getByText('still looking')).toHaveCount(0)
  await linden.button('Copy the report').click()
  await expect(page.getByText('The report is copied.')).toBeVisible()
  await linden.button('Print the report').click()

  const [hasChimed, ...reports] = await page.evaluate(async () => [
    window.hasChimed,
    window.printed,
    await navigator.clipboard.readText(),
  ])
  expect(hasChimed).toBe(true)
  for (const report of reports) {
    for (const line of ['Reminder sound: Not working', 'Database: Good', 'Dictation: Good', 'messages: 2'])
      expect(report).toContain(line)
    expect(report).not.toMatch(/Wilhelmina|dahlias|linden-test/)
  }
})
