import { expect } from '@playwright/test'
import { expectAccessible } from '../support/accessibility.ts'
import { SUBJECTS } from '../support/talk.ts'
import { test } from './fixtures.ts'

const tile = (page, text) => page.locator('.find .tile', { hasText: text }).first()

async function talkTwice(linden) {
  await linden.open({ model: 'none' })
  await linden.say(...SUBJECTS[0].slice(0, 2), 'Add apples to my shopping list')
  await linden.button('New conversation').click()
  await linden.say(...SUBJECTS[1].slice(0, 2))
  await linden.button('Find').click()
}

test('a search shows its matches, opens them and is still there when she comes back', async ({ page, linden }) => {
  await talkTwice(linden)
  await linden.box.fill('xylophone')
  await linden.box.press('Enter')
  await expect(page.locator('search')).toContainText('I found nothing for “xylophone”')
  await linden.box.fill('apples')
  await linden.button('Search').click()
  await expect(tile(page, 'Karin').locator('mark')).toHaveText('apple')
  await expectAccessible(page)

  await tile(page, 'Karin').click()
  await expect(linden.log).toContainText('My daughter Karin')
  await linden.button('Back to Find').click()
  await expect(linden.box).toHaveValue('apples')
  await expect(tile(page, 'Karin')).toBeFocused()
  await tile(page, 'Lists').click()
  await linden.button('Back to Find').click()
  await tile(page, 'Karin').click()
  await linden.button('Back to now').click()
  await expect(linden.log).toContainText('black spots')
  await expect(linden.button('Back to Find')).toBeHidden()
})

test('she renames a topic, reads and moves a conversation, and deletes it after being asked', async ({
  page,
  linden,
}) => {
  await talkTwice(linden)
  await tile(page, 'Food and cooking').click()
  await linden.button('Rename topic').click()
  await linden.box.fill('Baking for Karin')
  await linden.box.press('Enter')
  await expect(page.getByRole('heading', { name: 'Baking for Karin' })).toBeVisible()
  await expectAccessible(page)
  await tile(page, 'Task: 1').click()
  await expect(linden.button('Back to the topic')).toBeVisible()
  await tile(page, 'Chat').click()
  await linden.button('Back to the list').click()

  await linden.button('Move to another topic').click()
  await expectAccessible(page)
  await tile(page, 'Garden and plants').click()
  await expect(page.locator('.find')).toContainText('Topic: Garden and plants')
  await linden.button('Delete conversation').click()
  await expect(page.locator('.find')).toContainText('and its 6 messages?')
  await expect(linden.button('Keep it')).toBeFocused()
  await expectAccessible(page)
  await linden.button('Yes, delete for good').click()
  await expect(page.getByRole('heading', { name: '1 conversation' })).toBeVisible()
})
