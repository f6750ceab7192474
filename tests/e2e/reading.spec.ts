import { expect } from '@playwright/test'
import { expectAccessible, showAt } from '../support/accessibility.ts'
import { writeHistory } from '../support/history.ts'
import { scriptedChat } from '../support/scripted-chat.ts'
import { serveScripted } from '../support/scripted-host.ts'
import { TASK } from '../support/talk.ts'
import { test } from './fixtures.ts'

const SIXTY_WORDS = `Well${' and the waves came rolling up over the grey stones'.repeat(6)}.`

/** Asks something, and returns the model's side of it for the test to write. */
async function ask(page, linden) {
  const chat = Object.assign(scriptedChat(), { answer: null })
  linden.host = await serveScripted(linden.data, chat, console.error)
  await page.goto(linden.host.address)
  await linden.send('What is the best way to make a good pot of tea?')
  await expect.poll(() => chat.current).not.toBeNull()
  return chat.current
}

test('steps and bold take shape as they are written, with no marks, and are announced once in plain words', async ({
  page,
  linden,
}) => {
  const model = await ask(page, linden)
  const announced = page.locator('main > [aria-live=polite]')
  const steps = linden.replies.getByRole('listitem')
  const top = async () => (await steps.first().boundingBox()).y - (await linden.replies.boundingBox()).y
  model.say('Like this:\n1. **Warm the')
  await expect(steps.locator('b')).toHaveText('Warm the')
  const place = await top()
  model.say(' pot** first.\n2. Add <img src=x> [leaves](javascript:x).')
  await expect(steps).toHaveText(['Warm the pot first.', 'Add <img src=x> leaves.'])
  await expect(announced).toBeEmpty()

  model.end()
  await expect(announced).toContainText('Like this: 1. Warm the pot first. 2. Add')
  expect(await top()).toBeCloseTo(place, 0)
  await expect(linden.log.locator('a, img')).toHaveCount(0)
  await expect(linden.box).toBeFocused()
  await expectAccessible(page)
})

test('her question and a 60-word reply fit a small screen together, and in large writing she can read on', async ({
  page,
  linden,
}) => {
  await showAt(page, { width: 1366, height: 650 })
  const model = await ask(page, linden)
  model.say(SIXTY_WORDS)
  model.end()
  await expect(page.locator('.note')).toBeVisible()
  for (const message of await page.locator('.message').all()) await expect(message).toBeInViewport({ ratio: 1 })

  await showAt(page, { height: 550, textSize: 200 })
  await expect(linden.replies.locator('.byline')).toBeInViewport()
  await linden.button('Read on').click()
  await expect(page.locator('.note')).toBeInViewport({ ratio: 1 })
  await expect(linden.button('Read on')).toBeHidden()
})

test('the line she is reading stays put when a column appears', async ({ page, linden }) => {
  writeHistory(linden.data, 40)
  const model = await ask(page, linden)
  await linden.send(TASK)
  await linden.log.evaluate((log) => log.scrollBy(0, -400))
  await expect(linden.button('Go to the latest')).toBeVisible()
  await expect(page.locator('.cards')).toBeHidden()
  const place = await linden.place()
  model.say('Warm the pot first.')
  model.end()
  await expect(page.locator('.waiting')).toBeVisible()
  expect(await linden.place()).toEqual(place)
})
