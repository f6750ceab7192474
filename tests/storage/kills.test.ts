import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inspect } from '../../src/main/storage/backups/copying.ts'
import { openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { TEST_MODEL } from '../support/launch.ts'

/** Set LINDEN_KILLS=200 for the long run. */
const KILLS = Number(process.env.LINDEN_KILLS ?? 20)
const shares = (count, seed) => fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: count }).map((part) => part / 1000)
const TIMEOUT = { timeout: KILLS * 6000 }

function start(...args) {
  const child = spawn(process.execPath, ['bin/linden.js', ...args], { stdio: 'pipe' })
  child.stdin.on('error', () => undefined)
  const ended = once(child, 'close')
  return { child, ended, kill: () => child.kill('SIGKILL') && ended }
}

async function reopened(dataDir) {
  const app = openTestApp({ dataDir, chat: null })
  await app.wait(0)
  app.close()
  expect(app.state().closed).toBe(null)
  expect([app.errors, app.query('PRAGMA foreign_key_check')]).toEqual([[], []])
  return { query: app.query, ...inspect({ path: join(dataDir, 'linden.db'), key: null }) }
}

test(
  'killed during chat and tasks, Linden keeps all that it had answered and does nothing twice',
  TIMEOUT,
  async () => {
    const dataDir = temporaryFolder()
    const answered = []
    for (const [round, share] of shares(KILLS / 2, 1).entries()) {
      const texts = Array.from({ length: 24 }, (_, turn) =>
        turn % 4 === 3
          ? `We had ${round}${turn} hens on the farm`
          : `Remember that key number ${round}x${turn} is in the vase`,
      )
      const { child, kill } = start(
        'chat',
        '--json',
        '--data',
        dataDir,
        '--language',
        'en',
        '--model',
        round % 3 ? 'none' : TEST_MODEL,
      )
      const lines = createInterface({ input: child.stdout })
      lines.on('line', (line) => answered.push({ text: texts.shift(), ...JSON.parse(line) }))
      child.stdin.write(texts.map((text) => `${JSON.stringify({ text })}\n`).join(''))
      await once(lines, 'line')
      await sleep(share * (round % 3 ? 250 : 1500))
      await kill()

      const { query } = await reopened(dataDir)
      const said = query("SELECT content FROM messages WHERE role = 'user'").map(({ content }) => content)
      const keys = query('SELECT fields FROM notes').map(({ fields }) => /\d+x\d+/.exec(fields)[0])
      expect(said).toEqual(expect.arrayContaining(answered.map(({ text }) => text)))
      expect(keys).toEqual(said.flatMap((text) => /\d+x\d+/.exec(text) ?? []))
      expect(query("SELECT id FROM messages WHERE state IN ('queued', 'writing')")).toEqual([])
    }
  },
)

test('killed during an import, Linden has all of it or none', TIMEOUT, async () => {
  const dataDir = temporaryFolder()
  const file = join(temporaryFolder(), 'talks.json')
  for (const [round, share] of shares(KILLS / 4, 2).entries()) {
    const talk = (id) => ({
      messages: Array.from({ length: 40 }, (_, turn) => ({
        role: 'user',
        content: `Talk ${round} ${id}, line ${turn}`,
      })),
    })
    writeFileSync(file, JSON.stringify([talk('a'), talk('b')]))
    const { child, kill } = start('import', file, '--data', dataDir)
    await once(child.stderr, 'data')
    await sleep(share * 500)
    await kill()
    expect((await reopened(dataDir)).messages % 80).toBe(0)
  }
})

test('killed during an upgrade, Linden finishes it at the next start with nothing lost', TIMEOUT, async () => {
  for (const share of shares(KILLS / 4, 3)) {
    const dataDir = temporaryFolder()
    writeFileSync(join(dataDir, 'linden.db'), gunzipSync(readFileSync('tests/storage/fixtures/format-2.db.gz')))
    // The lock is taken just before the database is opened.
    const watcher = watch(dataDir)
    const { kill } = start('chat', '--data', dataDir, '--model', 'none')
    await once(watcher, 'change')
    watcher.close()
    await sleep(share * 60)
    await kill()
    expect(await reopened(dataDir)).toMatchObject({ messages: 14, things: 2 })
  }
})
