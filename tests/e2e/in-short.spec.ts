import { expect } from '@playwright/test'
import { expectAccessible } from '../support/accessibility.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'
import { test } from './fixtures.ts'

test('a long card opens in full, can be read in short, and a key point leads back to its message', async ({
  page,
  linden,
}) => {
  await linden.open({ model: 'none' })
  await linden.say(...SUBJECTS[0], TASK, HELP)
  await linden.cards.filter({ hasText: /cake/i }).click()
  await expect(linden.hers).toHaveCount(4)

  await linden.button('Read in short').click()
  await expect(page.getByRole('region', { name: 'In short' })).toContainText(
    'You: My daughter Karin is coming on Sunday',
  )
  await expectAccessible(page)

  await page.locator('.key-points li button').filter({ hasText: 'Karin' }).click()
  await expect(linden.hers).toHaveCount(4)
  await expect(linden.button('Read in short')).toBeVisible()
})
