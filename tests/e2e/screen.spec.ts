import { expect } from '@playwright/test'
import { catalogues } from '../../src/shared/messages/catalogues.ts'
import { TEXT_SIZES } from '../../src/shared/settings.ts'
import { expectAccessible, showAt } from '../support/accessibility.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'
import { test } from './fixtures.ts'

test('cards are filtered by kind, and a finished reply is announced', async ({ page, linden }) => {
  await linden.open({ model: 'none' })
  await linden.say(SUBJECTS[0][0], TASK, HELP)
  await expect(page.locator('main > [aria-live=polite]')).toContainText('size of the writing')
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

for (const language of ['en', 'sv'])
  test(`Send is at the same pixel in all three stages, and the bars leave room (${language})`, async ({
    page,
    linden,
  }) => {
    const t = catalogues[language]
    const heightOf = async (part) => (await page.locator(part).boundingBox()).height
    async function placesOfSend(stage) {
      await expect(page.locator('.talk')).toHaveAttribute('data-stage', stage)
      const places = []
      for (const width of [1280, 1920, 1366])
        for (const textSize of TEXT_SIZES.toReversed()) {
          await showAt(page, { width, textSize })
          places.push(await linden.button(t.conversation.send).boundingBox())
          expect.soft(await heightOf('.top-bar'), `one row at ${width}, ${textSize}%`).toBeLessThan(2 * 56)
        }
      return places
    }
    await linden.open({ model: 'none', args: ['--language', language, '--country', 'SE'] })
    const atFirst = await placesOfSend('1')
    await linden.say(TASK)
    expect(await placesOfSend('2')).toEqual(atFirst)
    await linden.say('yes', HELP, SUBJECTS[0][0])
    await linden.button(t.bar.newConversation).click()
    expect(await placesOfSend('3')).toEqual(atFirst)

    await showAt(page, { height: 650, textSize: 200 })
    expect(await heightOf('.transcript')).toBeGreaterThanOrEqual(0.7 * 650)
    await linden.say(TASK)
    await expect(page.locator('.question')).toBeInViewport({ ratio: 1 })
    await linden.button(t.cards.heading).click()
    await expect(linden.cards.first()).toBeInViewport()
    await linden.button(t.bar.menu).click()
    await expectAccessible(page)
    await linden.button(t.bar.settings).click()
    await expect(page.getByRole('heading', { name: t.bar.settings })).toBeFocused()
  })

test('asked about colours, Linden offers them; the choice is there before any script runs, and never on paper', async ({
  page,
  linden,
}) => {
  await linden.open({ model: 'none' })
  await linden.say('Can I change the colours of the screen?')
  await linden.replies.getByText('Dark', { exact: true }).click()
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')

  await page.route('**/*.js', (route) => route.abort())
  await page.reload()
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('html')).toHaveCSS('color', 'rgb(0, 0, 0)')
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
})

test('the columns can be there from the start, or never', async ({ page, linden }) => {
  async function choose(name) {
    await linden.button('Settings').click({ delay: 1000 })
    await page.getByRole('button', { name: 'Writing and colours' }).click()
    await page.getByText(name).click()
    await linden.button('Back to conversation').click()
  }
  await linden.open({ model: 'none' })
  await choose('Always show the columns')
  await expect(page.locator('.cards')).toContainText('A card appears here')
  await linden.say(TASK)
  await expect(page.locator('.key-points')).toBeVisible()
  await choose('Conversation only')
  await expect(page.locator('.talk > *')).toHaveClass(['conversation'])
  await expect(linden.button('Save reminder')).toBeVisible()
})

test('with all colour taken away, each kind of card has its own word, icon and shape, and nothing fades', async ({
  page,
  linden,
}) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' })
  await linden.open({ model: 'none' })
  await linden.say(SUBJECTS[0][0], TASK, 'yes', HELP, SUBJECTS[1][0])
  await expect(linden.cards).toHaveCount(3)
  const distinct = async (parts, read) =>
    new Set(
      await page
        .locator(parts)
        .evaluateAll((all, name) => all.map((one) => one[name] ?? getComputedStyle(one)[name]), read),
    ).size
  for (const sign of ['textContent', 'borderRadius']) expect(await distinct('.card .chip', sign)).toBe(3)
  expect(await distinct('.card .chip svg', 'innerHTML')).toBe(3)
  await linden.cards.first().click()
  await expect(linden.cards.first()).toHaveCSS('border-style', 'double')
  await expect(page.locator('.cards')).toHaveCSS('animation-name', 'none')
})
