import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { writerFor } from '../../src/main/exchange/writers.ts'
import { openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { ask, PASSWORD } from '../support/household.ts'

/** Folders as a release wrote them. They are never made again: each new format adds its own. */
const RELEASED = ['format-7', 'format-7-locked']
const THAT_DAY = new Date(2027, 0, 2, 11).getTime()

const jsonIn = (path) => JSON.parse(readFileSync(path, 'utf8'))

test.each(RELEASED)('a folder of %s opens with all that it held', async (name) => {
  const dataDir = temporaryFolder()
  cpSync(`tests/storage/fixtures/${name}`, dataDir, { recursive: true })
  writeFileSync(join(dataDir, 'linden.db'), gunzipSync(readFileSync(join(dataDir, 'linden.db.gz'))))
  const app = openTestApp({ dataDir, chat: null, now: THAT_DAY })
  expect(app.state().rings.upcoming.count).toBe(2)
  await ask(app, 'screen.show', { secret: PASSWORD })

  const file = join(temporaryFolder(), 'all.json')
  await app.export(file, writerFor(file))
  const { things, conversations, preferences } = jsonIn(
    `tests/storage/fixtures/${name.replace('-locked', '')}.export.json`,
  )
  expect(jsonIn(file)).toMatchObject({ things, conversations, preferences })
  expect(app.state().questions).toContainEqual(expect.objectContaining({ text: 'When shall I remind you?' }))
  expect((await app.search('apple cake', 1)).messages).toHaveLength(1)
})
