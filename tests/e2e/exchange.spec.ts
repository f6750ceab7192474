import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { expectAccessible } from '../support/accessibility.ts'
import { test } from './fixtures.ts'

test('a file from Downloads is brought in, and a copy is saved in Documents', async ({ page, linden }) => {
  const home = join(linden.data, 'home')
  const [downloads, papers] = [join(home, 'Downloads'), join(home, 'Documents', 'Papers')]
  for (const folder of [downloads, papers]) mkdirSync(folder, { recursive: true })
  writeFileSync(join(downloads, 'broken.ics'), 'Dear Edith')
  writeFileSync(join(downloads, 'friends.vcf'), 'BEGIN:VCARD\nFN:Ann Lee\nTEL:07700 900123\nNOTE:Choir\nEND:VCARD\n')
  const shown = page.locator('.page')
  async function press(...names) {
    for (const name of names) await page.getByRole('button', { name }).first().press('Enter')
  }
  await linden.open({ model: 'none', env: { HOME: home, USERPROFILE: home, LINDEN_MODELS: modelSource().folder } })

  await press('Settings', 'For your helper', 'Bring in a file')
  await expect(shown).toContainText('up to 25 MB and 20,000 entries')
  await press('Downloads', 'broken.ics')
  await expect(shown).toContainText('it is not a calendar')
  await press('Choose another file', 'Downloads', 'friends.vcf')
  await expect(shown).toContainText(/This would be added1 contact.*Left out: notes/)
  await press('Yes, bring it in', 'Back to conversation')
  await linden.say('Put milk on the shopping list')
  await press('Settings', 'For your helper', 'Bring in a file')
  await expect(shown).toContainText('friends.vcf has been brought in')

  await press('All settings', 'For your helper', 'Save a copy', 'Everything, to read', 'Documents', 'Papers')
  await expect(page.getByRole('heading', { name: 'Folder: Papers' })).toBeFocused()
  await expectAccessible(page)
  await press('Save it in this folder')
  await expect(shown).toContainText(`in the folder ${papers}The copy is not locked`)
  const [, name] = /“(.+)”/.exec(await shown.textContent())
  expect(readFileSync(join(papers, name), 'utf8')).toMatch(/Ann Lee.*Put milk/s)
})
