import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { seedReminders } from '../support/reminders.ts'
import { test } from './fixtures.ts'

test('missed reminders sound, notify and wait for one answer each, and Send stays put', async ({ page, linden }) => {
  await page.addInitScript(() => {
    window.alerts = { pitches: [], titles: [] }
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      window.alerts.pitches.push(this.frequency.value)
      start.call(this, when)
    }
    window.Notification = class extends EventTarget {
      static permission = 'granted'
      constructor(title) {
        super()
        window.alerts.titles.push(title)
      }
      close() {}
    }
  })
  seedReminders(linden.data, [
    { text: 'water the plants', at: '2020-03-10T07:00' },
    { text: 'ring Karin', at: '2020-03-10T07:30' },
    { text: 'take my blood pressure tablet', kind: 'checkIn', at: '2020-03-10T08:00' },
  ])
  await linden.open({ model: 'none' })
  const notice = page.getByRole('region', { name: 'Reminder', exact: true })
  await expect(notice.getByRole('alert')).toContainText(/Have you taken your blood pressure tablet\?.*late.*2 more/)
  const { pitches, titles } = await page.evaluate(() => window.alerts)
  expect(titles).toEqual(['Water the plants', 'Ring Karin', 'Have you taken your blood pressure tablet?'])
  expect(pitches[0]).toBeLessThan(500)

  await page.waitForFunction(() => document.getAnimations().length === 0)
  const axe = new AxeBuilder({ page }).options({ rules: { 'color-contrast-enhanced': { enabled: true } } })
  expect((await axe.analyze()).violations).toEqual([])
  const sendPlace = await linden.button('Send').boundingBox()

  await linden.button('Emergency numbers').click()
  await expect(page.locator('.page').getByText('999').first()).toBeInViewport()
  await linden.button('Back to conversation').click()
  await page.evaluate(() => document.documentElement.style.setProperty('--text-scale', '2'))
  for (const name of ['Send', 'Emergency numbers', "I'm not sure"]) {
    await expect(linden.button(name)).toBeInViewport({ ratio: 1 })
  }
  await page.evaluate(() => document.documentElement.style.setProperty('--text-scale', '1'))

  await linden.button("I'm not sure").dblclick()
  await expect(notice).toContainText('ask your pharmacist')
  await linden.button('OK').dblclick()
  await expect(notice).toContainText('Ring Karin')
  await linden.button('OK').dblclick({ delay: 150 })
  await expect(notice).toContainText('Water the plants')
  await linden.button('Remind me in 10 minutes').click()
  await expect(notice).toBeHidden()
  await expect(linden.box).toBeFocused()
  expect(await linden.button('Send').boundingBox()).toEqual(sendPlace)
})
