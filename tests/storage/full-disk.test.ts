import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openTestApp } from '../support/app.ts'
import { onPath } from '../support/chromium.ts'
import { limitFiles } from '../support/disk.ts'
import { temporaryFolder } from '../support/folders.ts'

const PAGE_IN_LOG = 4096 + 24
const NOT_SAVED = { ok: false, refusal: 'notSaved' }

const makeRoom = () => limitFiles('unlimited')

function fillDisk(bytes = 0) {
  onTestFinished(makeRoom)
  limitFiles(bytes)
}

describe.skipIf(!onPath('prlimit'))('with the disk full (needs prlimit)', () => {
  test('a message, a setting and a backup are refused, and each works once there is room', async () => {
    const app = openTestApp()
    const stick = temporaryFolder()
    await app.say('The roses are out')
    app.run('draft.save', { text: 'Put milk' })
    fillDisk()
    expect(app.send('Put milk on the shopping list')).toEqual(NOT_SAVED)
    expect(app.send('I have chest pains').refusal).toBe('urgentNotSaved')
    expect(app.run('settings.change', { textSize: 150 })).toEqual(NOT_SAVED)
    app.run('backups.copy', { folder: stick })
    await expect.poll(() => app.state().backups.outcome, { timeout: 20_000 }).toMatchObject({ problem: 'notWritten' })
    expect(app.state()).toMatchObject({ draft: 'Put milk', settings: { textSize: 100 }, closed: null })
    expect([app.messages().length, readdirSync(stick)]).toEqual([2, []])

    makeRoom()
    expect((await app.say('Put milk on the shopping list')).calls).toMatchObject([{ status: 'success' }])
    expect(app.run('settings.change', { textSize: 150 })).toEqual({ ok: true })
    await app.backups.copyTo(stick)
    expect(app.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
  })

  test.each([
    ['a task', 'Put milk on the shopping list'],
    ['a chat', 'We had six hens on the farm'],
    ['a danger', 'I have chest pains'],
  ])('wherever in %s the room ends, she is told, and it is answered once when there is room', async (_, text) => {
    const stalls = []
    for (let pages = 10, isAnswered = false; !isAnswered; pages += 9) {
      const app = openTestApp()
      await app.say('The roses are out')
      fillDisk(statSync(join(app.dataDir, 'linden.db-wal')).size + pages * PAGE_IN_LOG)
      const { ok } = app.send(text)
      await app.settle()
      const { isStalled } = app.state()
      const { state } = app.messages().at(-1)
      stalls.push(isStalled)
      isAnswered = ok && app.errors.length === 0 && state === 'done'
      if (ok && !isStalled) expect(['done', 'failed', 'interrupted']).toContain(state)
      await app.wait(5000)

      makeRoom()
      if (!ok) app.send(text)
      await app.wait(5000)
      app.run('reply.retry', { messageId: app.messages().at(-1).id })
      await app.settle()
      expect(app.messages().slice(2)).toMatchObject([{ text }, { state: 'done' }])
      expect(app.state().isStalled).toBe(false)
      expect(app.query('SELECT id FROM items')).toHaveLength(text.includes('milk') ? 1 : 0)
      expect(app.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
      app.close()
    }
    expect(stalls).toContain(true)
  })
})
