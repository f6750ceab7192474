import type { Database } from './database.ts'
import conversations from './migrations/001-conversations.ts'
import things from './migrations/002-things.ts'
import memory from './migrations/003-memory.ts'
import summaries from './migrations/004-summaries.ts'
import preferences from './migrations/005-preferences.ts'
import topics from './migrations/006-topics.ts'
import currentThings from './migrations/007-current-things.ts'

/** Append only: a database's `user_version` is the number of these that it has run. */
const MIGRATIONS = [conversations, things, memory, summaries, preferences, topics, currentThings]

export const LATEST_FORMAT = MIGRATIONS.length

export const formatOf = (db: Database) => db.pragma('user_version', { simple: true }) as number

export class DatabaseTooNewError extends Error {
  override name = 'DatabaseTooNewError'
}

/** By its name, which is all that comes back from a thread. */
export const isTooNew = (error: unknown) => (error as Error).name === 'DatabaseTooNewError'

export function assertNotTooNew(db: Database): void {
  if (formatOf(db) > LATEST_FORMAT) throw new DatabaseTooNewError(`The database has format ${formatOf(db)}.`)
}

export function migrate(db: Database): void {
  assertNotTooNew(db)
  const version = formatOf(db)

  for (const [index, sql] of MIGRATIONS.entries()) {
    if (index < version) continue
    db.transaction(() => {
      db.exec(sql)
      db.pragma(`user_version = ${index + 1}`)
    })()
  }
}
