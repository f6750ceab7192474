import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { contextMenu, menuBar } from '../../../src/main/hosts/electron/menu-policy.ts'
import { afterCrash } from '../../../src/main/hosts/electron/recovery-policy.ts'
import { PAPER, placementOn } from '../../../src/main/hosts/electron/window-policy.ts'

const LAPTOP = { x: 0, y: 0, width: 1280, height: 680 }
const TELEVISION = { x: -1920, y: 0, width: 1920, height: 1040 }
const ON_TELEVISION = { bounds: { x: -1800, y: 50, width: 1500, height: 900 }, isMaximized: false }

test('the first window is maximised, and fits a small screen when it is made smaller', () => {
  expect(placementOn([LAPTOP], LAPTOP, null)).toEqual({ bounds: LAPTOP, isMaximized: true })
})

test('the window goes back to the second screen, or to the main one once that is unplugged', () => {
  expect(placementOn([LAPTOP, TELEVISION], LAPTOP, ON_TELEVISION)).toEqual(ON_TELEVISION)
  expect(placementOn([LAPTOP], LAPTOP, ON_TELEVISION)).toEqual({ bounds: LAPTOP, isMaximized: false })
})

test('wherever it was left, the whole window is on one screen, and opens there the next time too', () => {
  const [place, side] = [fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: 1, max: 5000 })]
  const bounds = fc.record({ x: place, y: place, width: side, height: side })
  const property = fc.property(fc.record({ bounds, isMaximized: fc.boolean() }), (left) => {
    const placed = placementOn([LAPTOP, TELEVISION], LAPTOP, left)
    const { x, y, width, height } = placed.bounds
    const holds = (area) =>
      x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height
    expect([LAPTOP, TELEVISION].some(holds)).toBe(true)
    expect(placementOn([LAPTOP, TELEVISION], LAPTOP, placed)).toEqual(placed)
  })
  fc.assert(property, { seed: 1 })
})

test('behind the page, the window has the page’s own colour in each theme', () => {
  const [onScreen] = readFileSync('src/renderer/themes.css', 'utf8').split('@media print')
  expect(onScreen.match(/(?<=--paper: )#\w+/g)).toEqual(Object.values(PAPER))
})

test('a crash a day is always mended without a question', () => {
  let crashes = []
  for (let day = 0; day < 10; day++) {
    const next = afterCrash(crashes, day * 86_400_000)
    expect(next.reloadsUnasked).toBe(true)
    crashes = next.crashes
  }
})

test('a right click offers what can be done there, and nothing on a button', () => {
  const editFlags = { canCut: false, canCopy: false, canPaste: true, canSelectAll: true }
  const offered = (place) => contextMenu('en', { isEditable: false, selectionText: '', editFlags, ...place })
  const usable = (place) => offered(place).flatMap(({ role, enabled }) => (enabled ? role : []))
  expect(usable({ isEditable: true })).toEqual(['paste', 'selectAll'])
  expect(usable({ selectionText: 'milk', editFlags: { ...editFlags, canCopy: true } })).toEqual(['copy'])
  expect(offered({})).toEqual([])
})

test('the keys print everywhere, and quit only on macOS', () => {
  const keysOn = (platform) => menuBar('en', platform, {})[0].submenu.flatMap(({ accelerator }) => accelerator ?? [])
  expect(keysOn('win32')).toEqual(['CommandOrControl+P'])
  expect(keysOn('darwin')).toEqual(['CommandOrControl+P', 'Command+Q'])
})
