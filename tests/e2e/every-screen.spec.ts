import { expect } from '@playwright/test'
import { catalogues } from '../../src/shared/messages/catalogues.ts'
import { axeFaults, COLOUR_RULES, layoutFaults, showAt } from '../support/accessibility.ts'
import { test } from './fixtures.ts'
import { tour } from './tour.ts'

/** The usual one comes last, since the tour goes on from it. */
const SIZES = [{ width: 320 }, { textSize: 200 }, { textSize: 150 }, {}]

const paint = (page, theme) => page.evaluate((name) => (document.documentElement.dataset.theme = name), theme)

/** Only colours differ between themes, and only words between languages, so the two tours share the themes out. */
const CHECKS = { en: { light: undefined, dark: COLOUR_RULES }, sv: { contrast: undefined } }

for (const [language, themes] of Object.entries(CHECKS))
  test(`every screen is legible, whole and accessible, and has Emergency numbers (${language})`, async ({
    page,
    linden,
  }) => {
    test.slow()
    const faults = []
    for await (const screen of tour(page, linden, language)) {
      const note = (how, found) => faults.push(...found.map((fault) => `${screen}, ${how}: ${fault}`))
      for (const size of SIZES) {
        await showAt(page, size)
        note(JSON.stringify(size), await layoutFaults(page))
        await expect(page.locator('.top-bar').getByText(catalogues[language].bar.emergency)).toBeInViewport()
      }
      for (const [theme, rules] of Object.entries(themes)) {
        await paint(page, theme)
        note(theme, await axeFaults(page, rules))
      }
    }
    expect(faults).toEqual([])
  })
