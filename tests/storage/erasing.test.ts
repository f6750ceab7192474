import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { openTestApp } from '../support/app.ts'

const holding = (folder, word) =>
  globSync('*.*', { cwd: folder }).filter((name) =>
    readFileSync(join(folder, name), 'latin1').toLowerCase().includes(word),
  )

test('after a conversation is deleted, a word from it is in no byte of the data folder', async () => {
  const app = openTestApp()
  const fact = 'My dog is called Quixwomb and she loves the beach'
  app.run('draft.save', { text: fact })
  await app.say(fact, 'Quixwomb dug up all the dahlias on Tuesday', 'The writing is too small')
  app.run('conversation.start', {})
  await app.say('What is my dog called?')
  await app.wait(10_000)
  app.run('topics.open', { place: { count: 12 } })
  expect(holding(app.dataDir, 'quixwomb')).not.toEqual([])

  expect(app.run('conversation.delete', { conversationId: 1 })).toEqual({ ok: true })
  expect(holding(app.dataDir, 'quixwomb')).toEqual([])
})

test('with the disk full she is told, her words are not taken, and all goes on once there is room', async () => {
  const prepare = vi.spyOn(Sqlite.prototype, 'prepare')
  const app = openTestApp()
  const db = prepare.mock.contexts.at(-1)
  prepare.mockRestore()
  await app.say('The roses are out')
  db.pragma('max_page_count = 1')

  expect(app.send('word '.repeat(20_000))).toEqual({ ok: false, refusal: 'notSaved' })
  expect(app.messages()).toHaveLength(2)
  db.pragma('max_page_count = 1000000')
  expect((await app.say('Put milk on the shopping list')).calls).toMatchObject([{ status: 'success' }])
  expect(app.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
})
