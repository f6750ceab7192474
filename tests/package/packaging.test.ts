import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join, matchesGlob } from 'node:path'
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { expect, test } from 'vitest'
import { bundledModel, checkBundledModel } from '../../build/bundled-model.ts'
import { fusesFor } from '../../build/fuses.ts'
import { copyVisualCppRuntime, unusedOn } from '../../build/native-files.ts'
import { packagingFor, translateMicrophoneQuestion } from '../../build/packaging.ts'
import { temporaryFolder } from '../support/folders.ts'

const MAC = { platform: 'darwin', arch: 'arm64', env: {} }
const WINDOWS = { platform: 'win32', arch: 'x64', env: {} }

test.each([MAC, WINDOWS])('electron-builder accepts the settings for $platform', async (computer) => {
  await expect(validateConfiguration(packagingFor(computer), { isEnabled: false })).resolves.toBeUndefined()
})

test('a computer that the native packages do not cover is told so', () => {
  expect(() => packagingFor({ ...MAC, arch: 'x64' })).toThrow('There is no installer for darwin-x64')
})

test.each([
  ['win32-x64', ['win-x64', 'win-x64-vulkan']],
  ['darwin-arm64', ['mac-arm64-metal']],
])('%s keeps only its own builds of llama.cpp and SQLite', (target, builds) => {
  const isKept = (file) => !unusedOn(target).some((pattern) => matchesGlob(`node_modules/${file}`, pattern))
  const { optionalDependencies } = JSON.parse(readFileSync('node_modules/node-llama-cpp/package.json', 'utf8'))
  const kept = Object.keys(optionalDependencies).filter((name) => isKept(`${name}/bins/llama-addon.node`))
  expect(kept).toEqual(builds.map((build) => `@node-llama-cpp/${build}`))
  expect([target, 'linux-x64'].filter((one) => isKept(`better-sqlite3/prebuilds/${one}.node`))).toEqual([target])
})

test('no Windows installer is made without the Visual C++ runtime', () => {
  expect(() => copyVisualCppRuntime(temporaryFolder(), temporaryFolder())).toThrow(/ENOENT.*msvcp140\.dll/)
})

test('without a key the Mac app is signed ad hoc, and with one it is hardened', () => {
  expect(packagingFor({ ...MAC, env: { CSC_LINK: '' } }).mac).toMatchObject({ identity: '-', hardenedRuntime: false })
  const { mac } = packagingFor({ ...MAC, env: { CSC_LINK: 'key.p12' } })
  expect([mac.identity, mac.hardenedRuntime]).toEqual([undefined, undefined])
  expect(readFileSync(mac.entitlementsInherit, 'utf8')).toContain('com.apple.security.device.audio-input')
})

test('macOS asks about the microphone in her language', () => {
  const resources = temporaryFolder()
  translateMicrophoneQuestion(resources)
  const words = (language) => readFileSync(join(resources, `${language}.lproj/InfoPlist.strings`), 'utf8')
  expect(words('en')).toMatch(/^"NSMicrophoneUsageDescription" = "Linden listens [^"]+";\n$/)
  expect(words('sv')).toMatch(/^"NSMicrophoneUsageDescription" = "Linden lyssnar [^"]+";\n$/)
})

test('a model that is not the catalogue’s stops the packing', async () => {
  const resources = temporaryFolder()
  cpSync(bundledModel.from, join(resources, bundledModel.to), { recursive: true })
  writeFileSync(join(resources, bundledModel.to, 'config.json'), '{}')
  await expect(checkBundledModel(resources)).rejects.toThrow(/damaged.*config\.json/)
})

test.skipIf(process.platform === 'win32')(
  'runAsNode is on only where a utility process needs it to load llama.cpp',
  () => {
    expect(readFileSync('src/main/hosts/electron/spawn.ts', 'utf8')).toContain('utilityProcess.fork(')
    const withFuseOff = `
    require('node:child_process').fork = () => { throw new Error('The runAsNode fuse is off.') }
    import('node-llama-cpp').then(({ getLlama }) => getLlama({ gpu: false, build: 'never' }))`
    const { stderr } = spawnSync(process.execPath, ['--eval', withFuseOff], { encoding: 'utf8' })
    expect(fusesFor(process.platform).runAsNode).toBe(stderr.includes('The runAsNode fuse is off.'))
  },
)
