import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'

/** Nothing for axe to find, at AAA contrast; no text under 18 pixels; no button under 56. */
export async function expectAccessible(page) {
  await page.waitForFunction(() => document.getAnimations().length === 0)
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'color-contrast-enhanced': { enabled: true } } })
    .analyze()
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])

  const tooSmall = await page.evaluate(() =>
    [...document.querySelectorAll('#root *')]
      .filter((element) => {
        if (!element.checkVisibility({ visibilityProperty: true })) return false
        const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE)
        return (
          (hasText && parseFloat(getComputedStyle(element).fontSize) < 18) ||
          (element.matches('.button') && element.offsetHeight < 56)
        )
      })
      .map((element) => element.outerHTML),
  )
  expect(tooSmall).toEqual([])
}
