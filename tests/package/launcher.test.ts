import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../support/folders.ts'

function launchFrom(folder) {
  cpSync('bin/linden.js', join(folder, 'bin/linden.mjs'))
  return spawnSync(process.execPath, [join(folder, 'bin/linden.mjs')], { encoding: 'utf8' })
}

test('a copy that was never built says how to build it', () => {
  expect(launchFrom(temporaryFolder())).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run build') })
})

test('a package made on another kind of computer says so', () => {
  const folder = temporaryFolder()
  mkdirSync(join(folder, 'out/main/node_modules/onnxruntime-node/bin/napi-v6/aix/ppc64'), { recursive: true })
  writeFileSync(join(folder, 'out/main/cli.js'), '')
  expect(launchFrom(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('another kind of computer') })
})
