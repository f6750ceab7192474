import { expect } from '@playwright/test'
import { SUBJECTS, TASK } from '../support/talk.ts'
import { seedThings } from '../support/things.ts'
import { test } from './fixtures.ts'

const MOST_TABS = 40

async function tabTo(page, target, key = 'Tab') {
  for (let count = 0; count < MOST_TABS; count++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press(key)
  }
  await expect(target).toBeFocused()
}

async function hold(page, key) {
  for (let count = 0; count < 6; count++) await page.keyboard.down(key)
  await page.keyboard.up(key)
}

test('by keyboard alone she chats, confirms a reminder, finds an old topic and changes the size', async ({
  page,
  linden,
}) => {
  async function write(text) {
    await expect(linden.box).toBeFocused()
    await page.keyboard.insertText(text)
    await hold(page, 'Enter')
    await expect(linden.box).toHaveValue('')
  }
  async function press(target, key) {
    await tabTo(page, target, key)
    await hold(page, 'Enter')
  }
  await linden.open({ model: 'none' })
  await write(SUBJECTS[1][0])
  await write(TASK)
  await press(linden.button('Save reminder'), 'Shift+Tab')
  await expect(linden.button('Undo')).toBeVisible()
  await expect(linden.hers).toHaveCount(3)
  await expect(linden.box).toBeFocused()

  await press(linden.button('New conversation'), 'Shift+Tab')
  await press(linden.button('Find'))
  await press(page.locator('[data-grid] .tile').first())
  await expect(linden.button('All topics')).toBeVisible()
  await press(page.locator('.find .tile').first())
  await expect(linden.button('Back to the topic')).toBeVisible()
  await press(page.locator('.find .tile', { hasText: /roses|spots/i }).first())
  await expect(linden.hers.first()).toHaveText(SUBJECTS[1][0])
  await press(linden.button('Back to now'), 'Shift+Tab')
  await expect(linden.box).toBeFocused()

  await press(linden.button('Settings'), 'Shift+Tab')
  await press(page.getByRole('button', { name: 'Writing and colours' }))
  await tabTo(page, page.getByRole('radio', { name: '100%' }))
  await page.keyboard.press('ArrowRight')
  await expect(page.locator('html')).toHaveCSS('font-size', '27.5px')
})

test('Ctrl with plus, minus or zero steps the size, once however long it is held, and it is remembered', async ({
  page,
  linden,
}) => {
  async function expectAfter(key, size) {
    await page.keyboard.down('Control')
    await hold(page, key)
    await page.keyboard.up('Control')
    await expect(page.locator('html')).toHaveCSS('font-size', size)
  }
  await linden.open({ model: 'none' })
  await expectAfter('+', '27.5px')
  await expectAfter('=', '33px')
  await page.reload()
  await expect(page.locator('html')).toHaveCSS('font-size', '33px')
  await expectAfter('-', '27.5px')
  await expectAfter('0', '22px')
})

test('when a row leaves or a page closes, the focus goes to the nearest place', async ({ page, linden }) => {
  seedThings(linden.data)
  await linden.open({ model: 'none' })
  await linden.button('My things').press('Enter')
  await page.getByRole('button', { name: /^Lists/ }).press('Enter')
  await linden.button('Remove').first().press('Enter')
  await linden.button('No, keep it').press('Enter')
  await expect(page.locator('.thing', { hasText: 'Milk' })).toBeFocused()
  await linden.button('Remove').first().press('Enter', { delay: 1000 })
  await linden.button('Yes, remove it').press('Enter')
  await expect(page.locator('.thing', { hasText: 'Eggs' })).toBeFocused()
  await linden.button('Back to conversation').press('Enter')
  await expect(linden.box).toBeFocused()
})
