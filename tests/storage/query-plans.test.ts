import Sqlite from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { IN_MEMORY } from '../../src/main/storage/database.ts'
import { openStore } from '../../src/main/storage/store.ts'

/** The newest cards, topics and corrections are read backwards up to a limit. Her things are few, and read whole. */
const BOUNDED = /fields FROM \w+ ORDER BY id|(summaries|corrections|tool_calls|topics).id DESC LIMIT/
/** An export is of everything. */
const FOR_EXPORT = /ORDER BY created_at, id$/

test('no query reads a whole table, so none slows as the history grows', () => {
  const prepare = vi.spyOn(Sqlite.prototype, 'prepare')
  const store = openStore(IN_MEMORY, { vectorModel: 'any', now: Date.now })
  const [db] = prepare.mock.contexts
  const statements = prepare.mock.calls.map(([sql]) => sql).filter((sql) => !BOUNDED.test(sql) && !FOR_EXPORT.test(sql))
  prepare.mockRestore()

  const scans = statements.flatMap((sql) => {
    const plan = db.prepare(`EXPLAIN QUERY PLAN ${sql.replaceAll(/\?|@\w+/g, '(1 + random())')}`).all()
    return plan
      .filter(({ detail }) =>
        /^SCAN (?!CONSTANT|json_each|desk|preferences|message_vectors VIRTUAL TABLE INDEX \d+:2)/.test(detail),
      )
      .map(({ detail }) => `${detail}: ${sql}`)
  })
  store.close()
  expect(statements.length).toBeGreaterThan(25)
  expect(scans).toEqual([])
})
