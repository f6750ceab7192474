import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readFileSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { inspect } from '../../src/main/storage/backups/copying.ts'
import { backupFolderOf, backupsIn } from '../../src/main/storage/backups/shelf.ts'
import { MINUTE, openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { ask, PASSWORD, tracesOf } from '../support/household.ts'
import { TEST_MODEL } from '../support/launch.ts'

/** Set LINDEN_KILLS=200 for the long run. */
const KILLS = Number(process.env.LINDEN_KILLS ?? 20)
/** For this part of all the kills, how far into the work each comes, from 0 to 1. */
const shares = (part, seed) =>
  fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: Math.round(part * KILLS) }).map((drawn) => drawn / 1000)
const TIMEOUT = { timeout: KILLS * 6000 }

const start = (...args) => startScript('bin/linden.js', ...args)

function startScript(...args) {
  const child = spawn(process.execPath, args, { stdio: 'pipe' })
  child.stdin.on('error', () => undefined)
  const ended = once(child, 'close')
  return { child, ended, kill: () => child.kill('SIGKILL') && ended }
}

const contentsOf = (path) => inspect({ path, key: null })

async function reopened(dataDir) {
  const app = openTestApp({ dataDir, chat: null })
  await app.wait(0)
  app.close()
  expect(app.state().closed).toBe(null)
  expect([app.errors, app.query('PRAGMA foreign_key_check')]).toEqual([[], []])
  return { query: app.query, ...contentsOf(join(dataDir, 'linden.db')) }
}

test(
  'killed during chat and tasks, Linden keeps all that it had answered and does nothing twice',
  TIMEOUT,
  async () => {
    const dataDir = temporaryFolder()
    const answered = []
    for (const [round, share] of shares(0.3, 1).entries()) {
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
      const replies = query("SELECT content FROM messages WHERE role = 'assistant' AND state = 'done'")
      expect(replies.length).toBeGreaterThanOrEqual(answered.length)
      expect(query("SELECT id FROM messages WHERE state IN ('queued', 'writing')")).toEqual([])
    }
  },
)

test('killed during an import, Linden has all of it or none', TIMEOUT, async () => {
  const dataDir = temporaryFolder()
  const file = join(temporaryFolder(), 'talks.json')
  for (const [round, share] of shares(0.2, 2).entries()) {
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
  for (const share of shares(0.15, 3)) {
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

test(
  'killed while it writes a reply or a summary, Linden marks the half reply and finishes the summaries',
  TIMEOUT,
  async () => {
    const dataDir = temporaryFolder()
    const sent = []
    for (const [round, share] of shares(0.2, 4).entries()) {
      const target = round % 2 ? 'reply' : 'summary'
      const { child, kill, ended } = startScript('tests/support/slow-writer.ts', dataDir, target)
      const begun = Promise.withResolvers()
      void ended.then(() => begun.reject(new Error(`It ended before it wrote a ${target}.`)))
      createInterface({ input: child.stdout }).on('line', (line) => {
        if (line.startsWith('sent ')) sent.push(line.slice('sent '.length))
        if (line === target) begun.resolve()
      })
      await begun.promise
      await sleep(share * (target === 'reply' ? 300 : 150))
      await kill()

      const { query } = await reopened(dataDir)
      const said = query("SELECT content FROM messages WHERE role = 'user'").map(({ content }) => content)
      expect(said.slice(0, sent.length)).toEqual(sent)
      sent.push(...said.slice(sent.length))
      const halves = query(`SELECT DISTINCT state FROM messages
      WHERE metadata ->> 'author' = 'model' AND content NOT LIKE '%That is all.'`)
      expect(halves.filter(({ state }) => state !== 'interrupted')).toEqual([])
      if (target === 'reply') expect(halves).toHaveLength(1)
      expect(query("SELECT id FROM summaries WHERE title = '' OR l1_summary IS NULL")).toEqual([])
    }
    const app = openTestApp({ dataDir })
    await app.wait(3000)
    await app.wait(10 * MINUTE)
    expect(app.query('SELECT DISTINCT is_refined FROM (SELECT * FROM summaries ORDER BY id DESC LIMIT 10)')).toEqual([
      { is_refined: 1 },
    ])
  },
)

/** Resolves at its first write. */
async function startRestore(file, dataDir) {
  const begun = Promise.withResolvers()
  const watcher = watch(dataDir, (_, name) => name.includes('restoring') && begun.resolve())
  const started = start('restore', file, '--data', dataDir)
  void started.ended.then(() => begun.reject(new Error('No restore was seen.')))
  await begun.promise.finally(() => watcher.close())
  return started
}

test('killed during a restore, Linden has either what was there or the backup, and can go back', TIMEOUT, async () => {
  const old = temporaryFolder()
  const dataDir = temporaryFolder()
  const home = backupFolderOf(dataDir)
  const first = openTestApp({ dataDir: old })
  await first.say('Remember that the spare key is in the vase')
  const backup = await first.backups.copyTo(old)
  first.close()
  const trial = await startRestore(backup.path, old)
  const begunAt = performance.now()
  await once(trial.child.stdout, 'data')
  const lastsMs = performance.now() - begunAt
  await trial.ended

  for (const [round, share] of shares(0.15, 5).entries()) {
    const app = openTestApp({ dataDir })
    await app.say(`Remember that key number ${round} is in the drawer`, 'The roses are out')
    app.close()
    const present = contentsOf(join(dataDir, 'linden.db'))
    const earlier = backupsIn([home]).map(({ path }) => path)

    const { kill } = await startRestore(backup.path, dataDir)
    await sleep(share * lastsMs)
    await kill()

    const { messages, things } = await reopened(dataDir)
    const kept = backupsIn([home]).filter(({ path }) => !earlier.includes(path))
    expect([present, contentsOf(backup.path)]).toContainEqual({ messages, things })
    expect([{ messages, things }, ...kept.map(({ path }) => contentsOf(path))]).toContainEqual(present)
  }
})

test('killed in the first write to a restored file, Linden starts with all of the backup', async () => {
  const app = openTestApp()
  await app.say('Remember that the spare key is in the vase')
  const { path } = await app.backups.copyTo(app.dataDir)
  const dataDir = temporaryFolder()
  // The files as they are half-way through a write that is too large to be held in memory.
  const db = new Sqlite(path).exec('PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(500000)')
  for (const ending of ['', '-journal']) copyFileSync(path + ending, join(dataDir, `linden.db${ending}`))
  db.close()
  expect(await reopened(dataDir)).toMatchObject({ messages: 2, things: 1 })
})

test('killed while the lock goes on, Linden opens with all of it, and none of it plain', TIMEOUT, async () => {
  vi.stubEnv('LINDEN_PASSWORD', PASSWORD)
  for (const share of shares(0.1, 6)) {
    const first = openTestApp()
    const { dataDir } = first
    await first.say('Remember that the quokkaberry jam is in the cellar')
    await first.backups.copyTo(dataDir)
    first.close()
    const begun = Promise.withResolvers()
    const watcher = watch(dataDir, (_, name) => name === 'key.json' && begun.resolve())
    const { kill } = start('lock', '--data', dataDir)
    await begun.promise.finally(() => watcher.close())
    await sleep(share * 250)
    await kill()

    const app = openTestApp({ dataDir })
    await ask(app, 'screen.show', { secret: PASSWORD })
    expect([app.messages().length, backupsIn([dataDir]).length, app.errors]).toEqual([2, 1, []])
    expect(tracesOf('quokkaberry', app)).toEqual([])
    app.close()
  }
})
