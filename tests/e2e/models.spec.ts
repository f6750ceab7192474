import { copyFileSync, cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { CHAT_PATH, MODELS_FOLDER } from '../inference/real-models.ts'
import { test } from './fixtures.ts'

test('a helper sets up a computer that may not download from a folder, and gives it a file to chat with', async ({
  page,
  linden,
}) => {
  const env = { LINDEN_MODELS: join(linden.data, 'models'), LINDEN_POLICY: join(linden.data, 'policy.json') }
  writeFileSync(env.LINDEN_POLICY, '{"allowDownloads": false}')
  const stick = join(linden.data, 'stick')
  const own = join(linden.data, 'own.gguf')
  copyFileSync(CHAT_PATH, own)
  const press = (name) => page.getByRole('button', { name }).press('Enter')
  const heading = (name) => expect(page.getByRole('heading', { name })).toBeVisible({ timeout: 90_000 })
  async function goTo(path) {
    await page.locator('.chooser').getByRole('textbox').fill(path)
    await page.locator('.chooser').getByRole('textbox').press('Enter')
  }
  cpSync(join(MODELS_FOLDER, 'all-minilm-l6-v2'), join(stick, 'all-minilm-l6-v2'), { recursive: true })

  await linden.open({ model: null, env })
  await expect(page.getByRole('alert')).toContainText('Downloads are switched off')
  await press('Use a USB stick')
  await press('Take from a folder')
  await goTo(stick)
  await press('Take them from this folder')
  await expect(page.getByText('holds no chat model that suits this computer')).toBeVisible({ timeout: 60_000 })
  rmSync(stick, { recursive: true })

  await press('Back to the models')
  await press('Chat with another file')
  await goTo(own)
  await press('own.gguf')
  await heading('Linden now chats with own.gguf')
  await press('Back to the models')
  await expect(page.locator('.held-models')).toContainText(/all-minilm-l6-v2.*Not here yet.*In use: own.gguf/)

  await press('Copy to a USB stick')
  await press('One like this')
  await goTo(linden.data)
  await press('Copy them to this folder')
  await heading('The files are copied and checked')
  expect(readdirSync(join(linden.data, 'Linden models'))).toEqual(['all-minilm-l6-v2', 'own.gguf'])

  await press('Back to conversation')
  await linden.say('What is a good flower for a shady garden?')
  await expect(page.locator('[data-state]').last()).toHaveAttribute('data-state', 'done')
  await expect(page.locator('.banner')).toHaveCount(0)

  await linden.host.quit()
  rmSync(own)
  await linden.open({ model: null, env })
  await expect(page.getByText('own.gguf, is no longer there')).toBeVisible()
})
