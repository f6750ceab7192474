import { expect } from '@playwright/test'
import { filesHolding } from '../support/traces.ts'
import { HELP } from '../support/talk.ts'
import { test } from './fixtures.ts'

const FACT = 'My cat is called Quixwomb and she sleeps on the stairs'

test('she sees what will go, keeps it, and then deletes it for good', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await linden.say(FACT, HELP, 'What is my cat called?')
  await linden.button('More').first().click()
  await linden.button('Delete message').click()
  const question = page.getByRole('group', { name: 'Delete message' })
  await expect(question.locator('blockquote')).toContainText([FACT, 'Linden', 'what I have from before'])
  await expect(question).toContainText(/My things stay.*Backups still hold it.*three months/)
  await linden.button('Keep it').click()
  await expect(question).toBeHidden()

  await linden.button('Delete message').click({ delay: 1000 })
  await linden.button('Yes, delete for good').click()
  await expect(page.getByRole('alert')).toHaveText('It has been deleted.')
  await expect(linden.hers).toHaveText([HELP, 'What is my cat called?'])
  await expect(linden.box).toBeFocused()
  await expect(page.locator('body')).not.toContainText('Quixwomb')
  expect(filesHolding(linden.data, 'quixwomb')).toEqual([])
})
