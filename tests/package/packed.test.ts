import {
  existsSync,
  globSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { extractAll } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { FuseState, SENTINEL } from '@electron/fuses/dist/constants.js'
import { beforeAll, describe, expect, test } from 'vitest'
import { outsideArchive } from '../../src/main/built-entry.ts'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { TEST_MODEL } from '../support/launch.ts'
import { homeElsewhere, run, runWithJson } from './elsewhere.ts'

/** All that electron-builder touches in Electron: a program holding a version 1 wire of eight fuses, and its locales. */
function standInForElectron(folder) {
  mkdirSync(join(folder, 'locales'), { recursive: true })
  for (const locale of ['en-US', 'sv', 'fr']) writeFileSync(join(folder, 'locales', `${locale}.pak`), '')
  writeFileSync(join(folder, 'electron'), `${SENTINEL}\x01\x0810110001`, { mode: 0o755 })
  return folder
}

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('the packed app', () => {
  const { home, env } = homeElsewhere([TEST_MODEL])
  const installed = join(home, 'linux-unpacked')
  const resources = join(installed, 'resources')
  const archive = join(resources, 'app.asar')
  const cli = [join(archive, 'out/main/cli.js'), '--data', join(home, 'data'), '--language', 'en']
  const linden = (args, lines = []) => runWithJson(process.execPath, [...cli, ...args], lines, { cwd: home, env })
  const filesLike = (pattern) => globSync(pattern, { cwd: resources }).sort()

  beforeAll(() => {
    run(process.execPath, [
      'node_modules/electron-builder/cli.js',
      ...['--linux', 'dir', '--config', 'build/electron-builder.ts'],
      `--config.electronDist=${standInForElectron(join(home, 'electron'))}`,
      `--config.directories.output=${home}`,
    ])
    // Electron shows the archive to JavaScript as a folder. Node needs it to be one.
    extractAll(archive, join(home, 'extracted'))
    rmSync(archive)
    renameSync(join(home, 'extracted'), archive)
    // Electron loads an addon from its unpacked file, so the threads and the core share one SQLite.
    for (const addon of filesLike('app.asar/**/*.node')) {
      rmSync(join(resources, addon))
      linkSync(outsideArchive(join(resources, addon)), join(resources, addon))
    }
    // Native code sees no such folder, so these may only be opened outside it.
    for (const file of filesLike('app.asar/**/*.{so,so.1}')) rmSync(join(resources, file))
  }, 180_000)

  test('talks, does a task, finds by meaning and backs up, with only the chat model fetched', () => {
    const said = ['What is the capital of France?', 'My daughter plays the violin.', 'Add milk to my shopping list']
    const [answer, , task] = linden(
      ['chat', '--model', TEST_MODEL],
      said.map((text) => ({ text })),
    )
    expect(answer.reply).toContain('Paris')
    expect(task.toolCalls).toMatchObject([{ status: 'success' }])

    const [{ results }] = linden(['search'], [{ query: 'a child with a musical instrument' }])
    expect(results.map(({ text }) => text)).toContain('My daughter plays the violin.')
    expect(readdirSync(env.LINDEN_MODELS)).not.toContain(catalogue.embedding.id)

    const backup = run(process.execPath, [...cli, 'backup', home], { cwd: home, env }).trim()
    expect(statSync(backup).size).toBeGreaterThan(0)
  })

  test('reads a file to import', () => {
    const card = join(home, 'vän.vcf')
    writeFileSync(card, 'BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Karin Öberg\r\nTEL:+46701740605\r\nEND:VCARD\r\n')
    linden(['import', card])
    expect(linden(['search'], [{ query: 'Karin' }])[0].things).toMatchObject([{ kind: 'contacts' }])
  })

  test('has the window, and the licences', () => {
    const wanted = ['out/main/electron.js', 'out/preload/index.cjs', 'out/renderer/index.html']
    expect(wanted.filter((file) => !existsSync(join(archive, file)))).toEqual([])
    expect(readFileSync(join(resources, 'licences/core.md'), 'utf8')).toContain('@huggingface/transformers')
    expect(readFileSync(join(resources, 'licences/window.md'), 'utf8')).toContain('react-aria')
    expect(readdirSync(resources).sort()).toEqual(['app.asar', 'app.asar.unpacked', 'licences', 'models'])
  })

  test('has its fuses flipped', async () => {
    expect(await getCurrentFuseWire(join(installed, 'linden'))).toMatchObject({
      [FuseV1Options.RunAsNode]: FuseState.ENABLE,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
      [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    })
  })

  test('holds no binary for another computer, and nothing to compile with', () => {
    const binaries = filesLike('**/*.{node,so,so.1,dll,dylib,exe}')
    expect(binaries.map((file) => basename(file))).toEqual(
      expect.arrayContaining(['linux-x64.node', 'vec0.so', 'libonnxruntime.so.1', 'libggml-vulkan.so']),
    )
    expect(binaries.filter((file) => !/\blinux[-/]x64(-vulkan|-gnu)?[/.]/.test(file))).toEqual([])
    expect(filesLike('**/{bin/node,gitRelease.bundle,sqlite3.c}')).toEqual([])
  })
})
