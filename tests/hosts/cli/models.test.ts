import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { catalogue } from '../../../src/main/inference/catalogue.ts'
import { MODELS_FOLDER } from '../../inference/real-models.ts'
import { linden } from '../../support/cli.ts'
import { temporaryFolder } from '../../support/folders.ts'

test('under a policy that sets the folder and forbids downloads, models come from a folder, are copied on, and are mended when verify names a file', () => {
  const [home, stick] = [temporaryFolder(), temporaryFolder()]
  const env = { LINDEN_MODELS: join(home, 'models'), LINDEN_POLICY: join(home, 'policy.json') }
  writeFileSync(env.LINDEN_POLICY, JSON.stringify({ allowDownloads: false, modelFolder: env.LINDEN_MODELS }))
  const models = (...args) => linden(['models', ...args], [], env)

  expect(models('fetch', '--from', stick)).toMatchObject({ status: 1, stderr: expect.stringContaining('not in') })
  expect(models('fetch', '--from', MODELS_FOLDER, '--model', 'none').status).toBe(0)
  expect(models('copy', stick)).toMatchObject({ status: 0, stdout: expect.stringContaining(catalogue.embedding.id) })

  const file = join(env.LINDEN_MODELS, catalogue.embedding.id, 'config.json')
  writeFileSync(file, readFileSync(file).reverse())
  const { status, stderr } = models('verify')
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${file}\nTo mend them, run "linden models fetch"`)])
  expect(models('fetch', '--from', stick, '--model', 'none').status).toBe(0)
  expect(models('verify').status).toBe(0)
})
