import { readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { failureOf } from '../../../src/main/inference/carrying/failure.ts'
import { assertRoom } from '../../../src/main/inference/carrying/room.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { answers, CONTENT, mockHub } from '../mock-hub.ts'
import { computer, folderWith, quietly, standIn, stopButton } from '../small-catalogue.ts'

const SET = ['embedding', 'speech', 'good']
const damage = (folder, id) => writeFileSync(join(folder, id, 'model'), CONTENT.toReversed())
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort()

test('models copied to a stick are found on it by a computer that may not download, and then chat', async () => {
  const stick = temporaryFolder()
  expect(await computer(folderWith(...SET)).files.give(join(stick, 'Åsas'), null, quietly)).toEqual({
    ids: SET,
    leftOut: null,
  })

  const hers = computer()
  await expect(hers.fetch()).rejects.toMatchObject({ problem: 'forbidden' })
  await hers.files.take({ sticks: [temporaryFolder(), stick] }, quietly)
  expect(hers.here()).toEqual(SET)
  expect([hers.status(), hers.speech.status()]).toEqual([{ phase: 'loading' }, { phase: 'ready' }])
  expect(hers.files.holdings().chatting).toBe('good')
})

test('only the best chat model that fits the computer is taken', async () => {
  const hers = computer()
  await hers.files.take({ folder: folderWith('embedding', 'huge', 'good', 'starter') }, quietly)
  expect(hers.here()).toEqual(['embedding', 'good'])
})

test.for([
  [[], /files are not in/],
  [['embedding', 'huge'], /no chat model that suits this computer/],
  [['good'], /does not hold embedding/],
])('a folder with %j is not enough, and she is told why', async ([ids, cause]) => {
  await expect(computer().files.take({ folder: folderWith(...ids) }, quietly)).rejects.toThrow(cause)
})

test('a damaged file is named and copied in neither direction', async () => {
  const bad = folderWith(...SET)
  damage(bad, 'good')
  const hers = computer()
  const named = `${join(bad, 'good', 'model')} is damaged`
  await expect(hers.files.take({ folder: bad }, quietly)).rejects.toThrow(named)
  expect(filesIn(join(hers.folder, 'good'))).toEqual([])
  await expect(computer(bad).files.give(temporaryFolder(), null, quietly)).rejects.toThrow(named)
})

test('a damaged model is mended from a stick, or from the hub', async () => {
  const hub = await mockHub()
  const hers = computer(folderWith(...SET), { hub: hub.url })
  const damaged = async () => (await hers.verify()).flatMap((verdict) => verdict.damaged)
  for (const mend of [() => hers.files.take({ folder: folderWith(...SET) }, quietly), () => hers.files.mend(quietly)]) {
    damage(hers.folder, 'good')
    expect(await damaged()).toEqual([join(hers.folder, 'good', 'model')])
    await mend()
    expect(await damaged()).toEqual([])
  }
  expect(hub.requests).toHaveLength(1)

  damage(hers.folder, 'speech')
  await expect(computer(hers.folder).files.mend(quietly)).rejects.toThrow(/speech is damaged.*USB stick/)
})

test('a stick pulled out half way loses nothing, says so, and is gone on with when it is back', async () => {
  const stick = folderWith(...SET)
  const away = join(temporaryFolder(), 'away')
  const hers = computer(folderWith('starter'))
  const pulling = { ...quietly, onProgress: vi.fn().mockImplementationOnce(() => renameSync(stick, away)) }
  await expect(hers.files.take({ folder: stick }, pulling)).rejects.toThrow(/no longer there. Nothing is lost/)
  expect(hers.here()).toEqual(['embedding', 'starter'])
  expect(hers.files.holdings().chatting).toBe('starter')

  renameSync(away, stick)
  await hers.files.take({ folder: stick }, quietly)
  expect(hers.files.holdings().chatting).toBe('good')
})

test.for([
  ['is not read again', CONTENT.subarray(0, 600), Buffer.concat([Buffer.alloc(600), CONTENT.subarray(600)])],
  ['is copied afresh if it was spoilt', Buffer.alloc(600), CONTENT],
])('what an earlier copy left %s', async ([, kept, original]) => {
  const [stick, folder] = [folderWith('good'), folderWith('good')]
  writeFileSync(join(folder, 'good', 'model'), original)
  renameSync(join(stick, 'good', 'model'), join(stick, 'good', 'model.copying'))
  writeFileSync(join(stick, 'good', 'model.copying'), kept)
  await computer(folder).files.give(stick, null, quietly)
  expect(filesIn(join(stick, 'good'))).toEqual(['model'])
  expect(readFileSync(join(stick, 'good', 'model'))).toEqual(CONTENT)
})

test('the model for a larger computer is downloaded straight onto the stick', async () => {
  const hub = await mockHub()
  const stick = temporaryFolder()
  const mine = computer(folderWith(...SET), { hub: hub.url })
  await mine.files.give(stick, 'huge', quietly)
  expect(computer(stick).here()).toEqual(['embedding', 'speech', 'huge'])
  expect([mine.here(), hub.requests.length]).toEqual([SET, 1])
  await expect(computer().files.give(temporaryFolder(), 'huge', quietly)).rejects.toThrow(/switched off/)
})

test('a stick takes over from a download that is crawling', async () => {
  const hub = await mockHub(answers.stallAt(300))
  const hers = computer(undefined, { hub: hub.url })
  const download = hers.fetch()
  await vi.waitUntil(() => hers.status().phase === 'fetching')
  await hers.files.take({ folder: folderWith(...SET) }, quietly)
  await download
  expect([hers.here(), hers.wasCutShort()]).toEqual([SET, false])
})

test('an administrator’s folder is run and copied from without a write in it, and no other file can be chosen', async () => {
  const folder = folderWith(...SET)
  const before = filesIn(folder)
  const hers = computer(folder, { isManaged: true, cache: temporaryFolder() })
  await hers.files.mend(quietly)
  await hers.fetch()
  await hers.files.give(temporaryFolder(), null, quietly)
  await expect(hers.files.choose(join(folder, 'good', 'model'), quietly)).rejects.toThrow(/administrator/)
  expect(hers.chat()).not.toBeNull()
  expect(filesIn(folder)).toEqual(before)
})

test('in an administrator’s folder that is writable, only the command that installs takes, mends or downloads', async () => {
  const hub = await mockHub()
  const folder = folderWith('embedding', 'starter')
  damage(folder, 'starter')
  const before = filesIn(folder)
  const managed = { isManaged: true, hub: hub.url, cache: temporaryFolder() }
  const hers = computer(folder, managed)
  await expect(hers.files.take({ folder: folderWith(...SET) }, quietly)).rejects.toThrow(/administrator/)
  await expect(hers.files.mend(quietly)).rejects.toThrow(/starter is damaged. Only the administrator/)
  await expect(hers.speech.fetch()).rejects.toMatchObject({ problem: 'forbidden' })
  expect([filesIn(folder), hub.requests]).toEqual([before, []])

  const administrators = computer(folder, { ...managed, isInstalling: true })
  expect(await administrators.files.mend(quietly)).toEqual(['starter'])
  await administrators.files.take({ folder: folderWith(...SET) }, quietly)
  expect(hers.here()).toEqual([...SET, 'starter'])
})

test('a damaged model gives way to a sound smaller one on the stick, and is named if there is none', async () => {
  const hers = computer(folderWith(...SET))
  damage(hers.folder, 'good')
  await expect(hers.files.take({ folder: folderWith('embedding') }, quietly)).rejects.toThrow(/good is damaged/)
  expect(hers.here()).toEqual(SET)

  await hers.files.take({ folder: folderWith('starter') }, quietly)
  expect([hers.files.holdings().chatting, computer(hers.folder).files.holdings().chatting]).toEqual([
    'starter',
    'starter',
  ])
})

test('a speech model with a file cut short is mended, and Speak is then ready', async () => {
  const hub = await mockHub(answers.status(403))
  const hers = computer(folderWith(...SET), { hub: hub.url })
  truncateSync(join(hers.folder, 'speech', 'model'), 10)
  await expect(hers.speech.fetch()).rejects.toThrow()
  expect(await hers.files.mend(quietly)).toEqual(['speech'])
  expect(hers.speech.status()).toEqual({ phase: 'ready' })
})

test('a copy is made without a speech model that cannot be downloaded, and says so', async () => {
  const hub = await mockHub(answers.status(403))
  const stick = temporaryFolder()
  const mine = computer(folderWith('embedding', 'good'), { hub: hub.url })
  expect(await mine.files.give(stick, 'good', quietly)).toEqual({ ids: ['good', 'embedding'], leftOut: 'speech' })
  expect(computer(stick).here()).toEqual(['embedding', 'good'])
})

test('a file of one’s own is copied beside somebody else’s of the same name, once', async () => {
  const [own, stick] = [join(temporaryFolder(), 'model.gguf'), temporaryFolder()]
  writeFileSync(own, 'mine')
  writeFileSync(join(stick, 'model.gguf'), 'hers')
  const mine = computer(undefined, { chat: own })
  await mine.files.give(stick, null, quietly)
  const { ids } = await mine.files.give(stick, null, quietly)
  expect(filesIn(stick)).toEqual([...ids, 'model.gguf'])
  expect(filesIn(stick).map((name) => readFileSync(join(stick, name), 'utf8'))).toEqual(['mine', 'hers'])
})

test('somebody else’s file in a folder named like a model is not written over', async () => {
  const stick = folderWith('speech')
  const theirs = join(stick, 'speech', 'model')
  writeFileSync(theirs, 'theirs')
  await expect(computer(folderWith(...SET)).files.give(stick, null, quietly)).rejects.toThrow(theirs)
  expect([filesIn(stick).length, readFileSync(theirs, 'utf8')]).toEqual([2, 'theirs'])
})

test.for([
  ['good', (files, options) => files.take({ folder: folderWith(...SET) }, options)],
  ['model', (files, options) => files.choose(join(folderWith('good'), 'good', 'model'), options)],
])('Stop ends the tuning of %s, which chats all the same', async ([name, errand]) => {
  const { options, press } = stopButton()
  const hers = computer(folderWith('embedding'), { spawn: standIn({ check: press }) })
  await errand(hers.files, options)
  expect([options.signal.aborted, hers.files.holdings().chatting]).toEqual([true, name])
  expect(hers.status()).toEqual({ phase: 'loading' })
})

test('a stick that is not plugged in does not become a folder on this computer', async () => {
  const media = temporaryFolder()
  const giving = computer(folderWith(...SET)).files.give(join(media, 'STICK', 'models'), null, quietly)
  await expect(giving).rejects.toThrow(/Plug the stick in/)
  expect(filesIn(media)).toEqual([])
})

test('too little room, and a file too large for FAT32, are each named', () => {
  const need = (bytes, keptBytes = 0) => ({ destination: 'large.gguf', bytes, keptBytes })
  const fat = (freeBytes) => ({ type: 0x4d44, bsize: 1000, bavail: freeBytes / 1000 })
  expect(() => assertRoom('E:', fat(2e9), [need(2.5e9)])).toThrow('Make room for 500 MB more')
  expect(() => assertRoom('E:', fat(2e9), [need(2.5e9, 1e9)])).not.toThrow()
  expect(() => assertRoom('E:', fat(9e9), [need(2 ** 32)])).toThrow(/large.gguf is too large .* FAT32/)

  const full = { code: 'ENOSPC', syscall: 'write' }
  expect(failureOf(full, 'E:', need(2 ** 32)).message).toContain('FAT32')
  expect(failureOf(full, 'E:', need(1e9)).message).toContain('run out of room')
})
