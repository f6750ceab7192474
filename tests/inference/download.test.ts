import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { download } from '../../src/main/inference/download.ts'
import { temporaryFolder } from '../support/folders.ts'
import { answers, CONTENT, FILE, mockHub } from './mock-hub.ts'

const PATIENCE = { stallMs: 30_000, retries: 2, firstRetryMs: 1 }

async function setUp(...script) {
  const hub = await mockHub(...script)
  const folder = temporaryFolder()
  const destination = join(folder, 'model')
  const file = { ...FILE, url: hub.url, destination, onProgress() {}, signal: new AbortController().signal }
  return {
    hub,
    get: (changes = {}, patience = {}) => download({ ...file, ...changes }, { ...PATIENCE, ...patience }),
    starts: () => hub.requests.map(({ start }) => start),
    files: () => readdirSync(folder),
    saved: () => readFileSync(destination),
  }
}

test('a download goes on from where it was after a drop at 30%, a stall at 60% and quitting at 90%', async () => {
  const { hub, get, starts, files, saved } = await setUp(...[300, 600, 900].map(answers.stallAt))
  const quit = new AbortController()
  const onProgress = (bytes) => ({ 300: hub.drop, 900: () => quit.abort() })[bytes]?.()

  await expect(get({ onProgress, signal: quit.signal }, { stallMs: 1000 })).rejects.toThrow()
  expect(files()).toEqual(['model.part'])

  await get()
  expect(starts()).toEqual([0, 300, 600, 900])
  expect(files()).toEqual(['model'])
  expect(saved()).toEqual(CONTENT)
})

test('a server that ignores ranges still gives the right file', async () => {
  const { hub, get, starts, saved } = await setUp(answers.stallAt(300), answers.ignoringRange)
  await get({ onProgress: (bytes) => bytes === 300 && hub.drop() })
  expect(starts()).toEqual([0, 300])
  expect(saved()).toEqual(CONTENT)
})

test('a poor line that also fails to reconnect now and then gets there in the end', async () => {
  const drops = [100, 200, 300, 400, 500]
  const { hub, get, saved } = await setUp(...drops.flatMap((end) => [answers.stallAt(end), answers.hangUp]))
  await get({ onProgress: (bytes) => drops.includes(bytes) && hub.drop() })
  expect(saved()).toEqual(CONTENT)
})

test('a hub that gives nothing is tried a few times, and then the connection is blamed', async () => {
  const { get, starts } = await setUp(answers.hangUp, answers.status(503), answers.hangUp)
  await expect(get()).rejects.toMatchObject({ problem: 'connection' })
  expect(starts()).toHaveLength(3)
})

test.each([
  ['the wrong hash', CONTENT.toReversed()],
  ['too many bytes', Buffer.concat([CONTENT, CONTENT])],
])('a file with %s is thrown away, and trying again starts afresh', async (_, wrong) => {
  const { get, files, saved } = await setUp((response) => response.end(wrong))
  await expect(get()).rejects.toMatchObject({ problem: 'damaged' })
  expect(files()).toEqual([])

  await get()
  expect(saved()).toEqual(CONTENT)
})
