import { globSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { openDatabase } from '../../src/main/storage/database.ts'
import { DATABASE_FILE } from '../../src/main/storage/store.ts'
import { expectAccessible } from '../support/accessibility.ts'
import { HELP } from '../support/talk.ts'
import { test } from './fixtures.ts'

const FACT = 'My cat is called Biscuit and she sleeps on the stairs'

test('she sees what an answer came from, and has it forgotten', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await linden.say(FACT)
  await linden.button('New conversation').click()
  await linden.say('What is my cat called?')
  await linden.button('More').click()
  const used = page.getByRole('region', { name: 'What I used for this answer' })
  await expect(used).toContainText(FACT)
  await linden.button('Forget this').click()
  await expectAccessible(page)
  await linden.button('Yes, forget it').click()
  await expect(used.getByText('I will not use that again.')).toBeFocused()
  await linden.say('What is my cat called?')
  await expect(linden.replies.last()).not.toContainText('Biscuit')
})

test('More leaves the reply where she is reading it', async ({ page, linden }) => {
  await page.setViewportSize({ width: 1366, height: 900 })
  await linden.open({ model: 'none' })
  await linden.say(HELP, HELP, 'Hello', 'Thank you', 'Goodbye')
  const reply = linden.replies.nth(-3)
  const before = await reply.locator('.text').boundingBox()
  await reply.getByRole('button', { name: 'More' }).click()
  await expect(reply).toContainText('fixed words')
  await expectAccessible(page)
  expect(await reply.locator('.text').boundingBox()).toEqual(before)
})

test('her name is picked up, and can be changed and cleared in Settings', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await linden.say('My name is Edith')
  await expect(page.locator('.today')).toContainText(', Edith.')
  await linden.button('Settings').click()
  await page.getByRole('button', { name: 'How Linden answers' }).click()
  const field = page.getByRole('textbox', { name: 'What you like to be called' })
  await expect(field).toHaveValue('Edith')
  await field.fill('123')
  await linden.button('Save name').click()
  await expect(page.locator('.picked-up')).toContainText('Nothing was saved.')
  await expectAccessible(page)
  await field.fill('Edie')
  await field.press('Enter')
  await expect(page.locator('.picked-up')).toContainText('Linden calls you Edie.')
  await linden.button('Use no name').click()
  await expect(field).toHaveValue('')
})

test('a question that a crash cut off is offered by name, and can be left', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await linden.say('When should I prune the roses?')
  await linden.host.quit()
  // As a crash leaves a reply that was being written.
  const db = openDatabase(globSync(join(linden.data, '**', DATABASE_FILE))[0])
  db.exec("UPDATE messages SET state = 'writing', content = '' WHERE role = 'assistant'")
  db.close()
  await linden.open({ model: 'none' })
  await linden.button('New conversation').click()
  await expect(linden.log).toContainText(/carry on with “.*roses.*”/i)
  await expectAccessible(page)
  await linden.button('Leave it').click()
  await expect(linden.log).toContainText('we will leave that')
  await expect(page.locator('.unfinished')).toHaveCount(0)
})
