import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'

/** Off by default. With them, axe checks all that it can of WCAG 2.2 AA, its own best practices, and AAA contrast. */
const ADDED_RULES = { 'target-size': { enabled: true }, 'color-contrast-enhanced': { enabled: true } }
export const COLOUR_RULES = ['color-contrast', 'color-contrast-enhanced']

export async function axeFaults(page, only = undefined) {
  await page.waitForFunction(() => document.getAnimations().length === 0)
  // Loading axe takes longer than running it, and so does the second page that only frames need.
  const isLoaded = await page.evaluate(() => 'axe' in window)
  const { violations } = await new AxeBuilder({ page, ...(isLoaded && { axeSource: ';' }) })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], ...(only ? { runOnly: only } : { rules: ADDED_RULES }) })
    .analyze()

  const faults = []
  for (const { id, nodes } of violations)
    for (const { target, html, failureSummary } of nodes) {
      const isMistaken = id === 'target-size' && (await page.locator(target[0]).evaluate(isScrolledAway))
      if (!isMistaken) faults.push(`${id}: ${html} ${failureSummary}`)
    }
  return faults
}

/** Axe takes a button that is partly scrolled out of sight for one that the bar beyond is covering. */
function isScrolledAway(element) {
  const area = element.closest('.transcript-scroll, .column-body, .page')
  if (!area) return false
  const [own, { top, bottom }] = [element.getBoundingClientRect(), area.getBoundingClientRect()]
  return own.top < top || own.bottom > bottom - (parseFloat(getComputedStyle(area).scrollPaddingBottom) || 0)
}

/** Text under 18 pixels, targets under 56, anything cut off, and any sideways scrolling. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const TARGETS = '.button, button, a, textarea, input[type=text], [role=option]'
    // The next item in the top bar is shortened on purpose, and pressing it shows the whole.
    const SHORTENED = '.clock *'
    const faultsOf = (element) => {
      const { fontSize, overflowX, overflowY } = getComputedStyle(element)
      const { width, height, left, right } = element.getBoundingClientRect()
      const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE)
      const isTarget = element.matches(TARGETS)
      const mustHold = (isTarget || overflowX !== 'visible') && !element.matches(`input, ${SHORTENED}`)
      return {
        'small text': hasText && parseFloat(fontSize) < 18,
        'small target': isTarget && Math.min(width, height) < 55.5,
        'too wide': mustHold && element.scrollWidth > element.clientWidth + 1,
        'cut off': mustHold && overflowY === 'hidden' && element.scrollHeight > element.clientHeight + 1,
        'off the screen': left < -1 || right > innerWidth + 1,
      }
    }
    const isForScreenReaders = (element) =>
      element !== null && (getComputedStyle(element).clipPath !== 'none' || isForScreenReaders(element.parentElement))

    const { scrollWidth, scrollHeight } = document.documentElement
    return [...document.querySelectorAll('body *:not(svg *)')]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }) && !isForScreenReaders(element))
      .flatMap((element) =>
        Object.entries(faultsOf(element)).flatMap(([fault, has]) =>
          has ? `${fault}: ${element.outerHTML.slice(0, 140)}` : [],
        ),
      )
      .concat(scrollWidth > innerWidth || scrollHeight > innerHeight ? 'the whole window scrolls' : [])
  })
}

export async function expectAccessible(page) {
  expect([...(await axeFaults(page)), ...(await layoutFaults(page))]).toEqual([])
}

/** As the settings do, without leaving the screen. */
export async function showAt(page, { width = 1366, height = 650, textSize = 100 }) {
  await page.setViewportSize({ width, height })
  await page.evaluate((scale) => {
    document.documentElement.style.setProperty('--text-scale', String(scale))
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  }, textSize / 100)
}
