import { expect } from '@playwright/test'
import { writeHistory } from '../support/history.ts'
import { scriptedChat } from '../support/scripted-chat.ts'
import { serveScripted } from '../support/scripted-host.ts'
import { test } from './fixtures.ts'

/** One sentence, since Linden ends a long reply at its next full stop. */
const FIFTY_WORDS = ' and the waves came rolling up over the grey stones'.repeat(5)

test('after 5,000 messages she can type and stop while 5,000 words are written, and the page does not grow', async ({
  page,
  linden,
}) => {
  writeHistory(linden.data, 5000)
  const errors = []
  const chat = Object.assign(scriptedChat(), { answer: null })
  linden.host = await serveScripted(linden.data, chat, (error) => errors.push(error))
  await page.goto(linden.host.address)
  await linden.send('Write a long poem about the sea')
  await expect.poll(() => chat.current).not.toBeNull()
  const reply = page.locator('[data-state=writing] .text')
  chat.current.say('The sea rose')
  await expect(reply).toContainText('The sea')
  const elements = await page.locator('*').count()

  const typed = 'Thank you, that will do. '.repeat(4)
  for (const letter of typed) {
    chat.current.sayAtOnce(FIFTY_WORDS)
    await page.keyboard.type(letter)
  }
  await expect(linden.box).toHaveValue(typed)
  await expect.poll(async () => (await reply.textContent()).split(' ').length).toBeGreaterThanOrEqual(5000)
  expect(await page.locator('*').count()).toBeLessThanOrEqual(elements + 5)
  expect(await page.locator('[data-message]').count()).toBeLessThanOrEqual(120)

  await linden.button('Stop').click()
  await expect(page.locator('[data-state=stopped]')).toContainText('the grey stones')
  await expect(linden.box).toHaveValue(typed)
  expect(errors).toEqual([])
})
