import { expect } from '@playwright/test'
import { expectAccessible } from '../support/accessibility.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'
import { test } from './fixtures.ts'

test('every screen is legible and accessible, and has Emergency numbers', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await expectAccessible(page)
  await linden.say(SUBJECTS[0][0], TASK, HELP, 'I have fallen')
  await expectAccessible(page)

  await linden.button('Settings').click()
  await expectAccessible(page)
  await linden.button('Emergency numbers').click()
  await expect(page.locator('.page')).toContainText('999')
  await expectAccessible(page)
  await linden.button('Back to conversation').click()
  await expect(linden.box).toBeFocused()
})

test('cards are filtered by kind, and a finished reply is announced', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await linden.say(SUBJECTS[0][0], TASK, HELP)
  await expect(page.locator('[aria-live=polite]')).toContainText('size of the writing')
  await page.getByRole('button', { name: 'Which cards to show' }).click()
  await page.getByRole('option', { name: 'Chat' }).click()
  await expect(linden.cards).toHaveText([/^Chat/])
})

test('in Swedish, bigger writing is one press away and is remembered', async ({ page, linden }) => {
  await linden.open({ model: 'none', args: ['--language', 'sv', '--country', 'SE'] })
  await linden.say('texten är för liten, jag ser inte vad det står')
  await linden.button('Gör texten större').click()
  await linden.host.quit()
  await linden.open({ model: 'none', args: [] })
  await expect(page.locator('html')).toHaveCSS('font-size', '27.5px')
  await linden.button('Nödnummer').click()
  await expect(page.locator('.page')).toContainText('112')
})

test('with no models and no network the window takes typing, says why, and answers an emergency', async ({
  deadHub,
  page,
  linden,
}) => {
  await linden.open({ env: { LINDEN_MODELS: `${linden.data}/models`, HF_ENDPOINT: deadHub } })
  await linden.say('I have chest pains')
  await expect(linden.replies).toContainText('Ring 999 now')
  await expect(page.getByRole('alert')).toContainText('there is no connection', { timeout: 60_000 })
})
