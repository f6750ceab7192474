import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { expectAccessible } from '../support/accessibility.ts'
import { test } from './fixtures.ts'

test('a copy is made, gone back to, and brings her conversation back after damage', async ({ page, linden }) => {
  const stick = join(linden.data, 'stick')
  mkdirSync(stick)
  const press = (name) => page.getByRole('button', { name }).first().click({ delay: 600 })
  await linden.open({ model: 'none' })
  await linden.say('Put milk on the shopping list')
  for (const name of ['Settings', 'For your helper', 'Backups']) await press(name)
  await page.getByLabel('full name of a folder').fill(stick)
  await press('Copy to this folder')
  await expect(page.locator('.page')).toContainText('A copy has been made and checked')
  await press(/Copy$/)
  await expectAccessible(page)
  await press('Yes, go back to it')
  await expect(linden.button('Undo that')).toBeVisible()

  await linden.host.quit()
  writeFileSync(join(linden.data, 'linden.db'), 'no longer a database. '.repeat(100))
  await linden.open({ model: 'none', opensOn: linden.button('Yes, go back to it') })
  await expectAccessible(page)
  await press('Emergency numbers')
  await expect(page.getByText('999').first()).toBeVisible()
  await press('Back to conversation')
  await press('Yes, go back to it')
  await expect(linden.hers).toHaveText(['Put milk on the shopping list'])
})
