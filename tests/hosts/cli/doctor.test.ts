import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { catalogue } from '../../../src/main/inference/catalogue.ts'
import { closing, connect } from '../../../src/main/storage/database.ts'
import { addPerson } from '../../../src/main/storage/people.ts'
import { ensurePrivateFolder } from '../../../src/main/storage/private-files.ts'
import { MODELS_FOLDER } from '../../inference/real-models.ts'
import { openTestApp } from '../../support/app.ts'
import { linden } from '../../support/cli.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { PASSWORD, putLockOn } from '../../support/household.ts'
import { TEST_MODEL } from '../../support/launch.ts'

const HERS = { name: 'Wilhelmina', helper: 'Ottoline', address: 'Quincegrove', phone: '900461', word: 'dahlias' }
const PERSONAL = new RegExp([...Object.values(HERS), `/${userInfo().username}`].join('|'), 'i')

/** A used profile with a backup, in a folder that bears her name. It is still open. */
async function herProfile() {
  const home = join(temporaryFolder(), HERS.name)
  const app = openTestApp({ dataDir: join(home, 'profile'), now: Date.now() })
  const details = { helperName: HERS.helper, helperPhone: `07700 ${HERS.phone}`, address: `4 ${HERS.address} Road` }
  expect(app.run('settings.change', details).ok).toBe(true)
  expect(app.run('preferences.change', { name: HERS.name }).ok).toBe(true)
  await app.say(`My neighbour grows ${HERS.word}`)
  const backup = await app.backups.copyTo(ensurePrivateFolder(`${app.dataDir}-backups`))
  return { app, home, backup, data: app.dataDir, database: join(app.dataDir, 'linden.db') }
}

/** With no models, unless `env` names some. Every report is held to naming nobody. */
function doctor(data, env = {}, args = []) {
  const result = linden(['doctor', '--json', '--data', data, ...args], [], { LINDEN_MODELS: `${data}-models`, ...env })
  expect(result.stdout + result.stderr).not.toMatch(PERSONAL)
  const [{ checks, isWorking }] = result.json()
  expect(result.status).toBe(isWorking ? 0 : 1)
  for (const { grade, next } of checks) expect(next === null).toBe(grade === 'good')
  return { isWorking, ...Object.fromEntries(checks.map((check) => [check.id, check])) }
}

test('with real models and Linden open, all is tried and nothing personal is told', async () => {
  const { data, home } = await herProfile()
  const models = join(home, 'models')
  mkdirSync(models)
  for (const id of [catalogue.embedding.id, catalogue.speech.id, TEST_MODEL])
    symlinkSync(join(MODELS_FOLDER, id), join(models, id))
  const policy = join(home, 'policy.json')
  writeFileSync(policy, JSON.stringify({ modelFolder: models, allowDownloads: false }))

  const report = doctor(data, { LINDEN_POLICY: policy }, ['--model', TEST_MODEL, '--language', 'en'])
  for (const id of ['modelFiles', 'embedding', 'chat', 'speech', 'database', 'backup', 'policy'])
    expect(report[id]).toMatchObject({ grade: 'good' })
  for (const id of ['chime', 'voice', 'microphone', 'login']) expect(report[id]).toMatchObject({ grade: 'notChecked' })
  expect(report.chatSpeed.figures.wordsPerSecond).toBeGreaterThan(0)
  expect([report.isWorking, report.database.figures.messages]).toEqual([true, 2])
})

test('a folder that does not exist gets a report in words, and is not made', () => {
  const home = temporaryFolder()
  const args = ['doctor', '--data', join(home, HERS.name, 'profile'), '--language', 'sv']
  const { stdout, status } = linden(args, [], { LINDEN_MODELS: join(home, 'models') })
  expect(stdout).toContain('Samtal: Fungerar inte\nFilerna för det här finns inte på datorn.')
  expect(stdout).toContain('Databas: Inte kontrollerat')
  expect([status, readdirSync(home)]).toEqual([1, []])
})

test('a locked database is checked only with its password', async () => {
  const { app, data } = await herProfile()
  await putLockOn(app)
  app.close()
  expect(doctor(data).database).toMatchObject({ grade: 'notChecked', says: 'The profile is locked.' })
  expect(doctor(data, { LINDEN_PASSWORD: HERS.word }).database.says).toContain('does not open')
  const { database, backup } = doctor(data, { LINDEN_PASSWORD: PASSWORD })
  expect([database.grade, backup.grade]).toEqual(['good', 'good'])
})

test('damage is found wherever it is, and what is damaged is left as it was', async () => {
  const { app, data, home, database, backup } = await herProfile()
  app.close()
  const model = join(`${data}-models`, catalogue.embedding.id)
  cpSync(join(MODELS_FOLDER, catalogue.embedding.id), model, { recursive: true })
  for (const path of [database, backup.path, join(model, 'tokenizer.json')])
    writeFileSync(path, readFileSync(path).fill(HERS.name, statSync(path).size - 8192))
  for (const path of [join(data, 'settings.json'), join(home, 'policy.json')]) writeFileSync(path, `{"${HERS.name}`)
  const before = readFileSync(database)

  const report = doctor(data, { LINDEN_POLICY: join(home, 'policy.json') }, ['--language', 'en'])
  for (const id of ['modelFiles', 'embedding', 'database', 'backup', 'settings', 'policy'])
    expect(report[id]).toMatchObject({ grade: 'notWorking' })
  expect([report.database.says, report.modelFiles.says]).toEqual([
    'The database is damaged.',
    `Files are damaged or missing in ${catalogue.embedding.id}.`,
  ])
  expect(readFileSync(database).equals(before)).toBe(true)
})

test('a newer database, a lost one and an old backup are each told for what they are', async () => {
  const { app, data, database } = await herProfile()
  app.close()
  closing(connect({ path: database, key: null }), (db) => db.pragma('user_version = 99'))
  const later = doctor(data, {}, ['--now', '2099-01-01T10:00'])
  expect(later.database).toMatchObject({ grade: 'notWorking', next: 'Install the newest Linden.' })
  expect([later.backup.grade, later.clock.grade]).toEqual(['worthALook', 'worthALook'])
  rmSync(database)
  expect(doctor(data).database.says).toContain('gone')
})

test('where several people share a folder, the report names none of them', async () => {
  const { data } = await herProfile()
  addPerson(data, { personName: HERS.helper })
  expect(doctor(data).database).toMatchObject({ grade: 'notChecked', says: 'Several people use this folder.' })
})

test('a place that cannot be written in is not working', () => {
  const file = join(temporaryFolder(), HERS.name)
  writeFileSync(file, '')
  expect(doctor(join(file, 'profile')).dataDisk).toMatchObject({
    grade: 'notWorking',
    says: 'A test file could not be written (ENOTDIR).',
  })
})
