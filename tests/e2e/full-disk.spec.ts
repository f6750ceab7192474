import { expect } from '@playwright/test'
import { onPath } from '../support/chromium.ts'
import { limitFiles } from '../support/disk.ts'
import { test } from './fixtures.ts'

const REQUEST = 'Put milk on the shopping list'

test('with the disk full she is told, and her words wait in the box until there is room', async ({ page, linden }) => {
  test.skip(!onPath('prlimit'), 'This needs prlimit.')
  await linden.open({ model: 'none' })
  limitFiles(0, linden.host.pid)
  await linden.box.fill(REQUEST)
  await linden.box.press('Enter')
  await expect(page.getByRole('alert')).toContainText('could not be saved')
  await expect(linden.box).toHaveValue(REQUEST)

  limitFiles('unlimited', linden.host.pid)
  await expect(async () => {
    await linden.box.press('Enter')
    await expect(linden.button('Undo')).toBeVisible({ timeout: 3000 })
  }).toPass()
  await expect(linden.hers).toHaveText([REQUEST])
})
