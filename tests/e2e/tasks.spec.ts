import { expect } from '@playwright/test'
import { expectAccessible } from '../support/accessibility.ts'
import { test } from './fixtures.ts'

test('a reminder is asked about, corrected, saved once by a double click, listed and undone', async ({
  page,
  linden,
}) => {
  await linden.open({ model: 'none' })
  const question = page.getByRole('region', { name: 'Waiting for your answer' })
  await linden.say('Remind me tomorrow to buy the apples', 'ten in the morning')
  await expect(question).toContainText(/Buy the apples.*10:00 in the morning/s)
  await expect(page.locator('.waiting')).toContainText('Buy the apples')
  await expectAccessible(page)

  await linden.button('Change it').click()
  await linden.say('at eleven')
  await expect(question).toContainText('11:00 in the morning')
  // A second press within a second is taken for a tremor.
  await page.waitForTimeout(1000)
  await linden.button('Save reminder').dblclick({ delay: 120 })
  await expect(question).toHaveCount(0)
  await expect(linden.hers.last()).toHaveText('Save reminder')

  await linden.button('My things').click()
  await page.getByRole('button', { name: /^What I have done/ }).click()
  const undo = page.locator('.page').getByRole('button', { name: /^Undo/ })
  await expect(undo).toHaveCount(1)
  await undo.click()
  await linden.button('Back to conversation').click()
  await expect(linden.replies.last()).toContainText('This has been undone')
})

test('a letter is opened from a PDF and its bill picked out, and a picture of one is refused with the cause', async ({
  page,
  linden,
  context,
}) => {
  const paper = await context.newPage()
  async function open(html) {
    await paper.setContent(html)
    const buffer = await paper.pdf()
    const choosing = page.waitForEvent('filechooser')
    await linden.button('Open a letter from a file').click({ delay: 1000 })
    await (await choosing).setFiles({ name: 'letter.pdf', mimeType: 'application/pdf', buffer })
  }
  await linden.open({ model: 'none' })
  await page.getByRole('button', { name: 'Explain a letter or text message' }).click()

  await open('<div style="height: 9cm; background: grey"></div>')
  await expect(page.getByRole('alert')).toContainText('I found no text in that file')

  await open('<p>Northern Gas: Your bill is ready.</p><p>The amount due is £84.70, payable by 26 March.</p>')
  await linden.button('Pick out details').click()
  await expect(page.locator('.question')).toContainText(/Northern Gas, £84.70, due \w+ 26 March/)
})

test('of a letter’s details, only the ticked one is kept', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await linden.say(
    'Riverside Surgery: You have an appointment on 14 April at 10:20. Please bring your glasses. If you cannot attend, ring us on 01632 960789.',
    'Pick out details',
  )
  await linden.button('Keep the ticked ones').click()
  await expect(page.locator('.ticks')).toContainText('Nothing is ticked yet')
  await page.locator('.ticks label', { hasText: '01632 960789' }).click()
  await expectAccessible(page)
  await linden.button('Keep the ticked ones').click({ delay: 1000 })
  await expect(linden.replies.last()).toContainText('01632 960789')
  await expect(linden.replies.last()).not.toContainText('14 April')
})
