import type { Database } from './database.ts'

/** From this many, writing the text index afresh is quicker than wiping their words from it one by one. Neither leaves a trace. */
const MANY_MESSAGES = 1000

export function conversationQueries(db: Database) {
  const insert = db.prepare<[number]>('INSERT INTO conversations (created_at) VALUES (?)')
  const insertHidden = db.prepare<[number, string | null]>(
    'INSERT INTO conversations (created_at, source_key, is_hidden) VALUES (?, ?, 1)',
  )
  const withKey = db.prepare<[string], number>('SELECT id FROM conversations WHERE source_key = ?').pluck()
  const hidden = db.prepare<[], number>('SELECT id FROM conversations WHERE is_hidden = 1').pluck()
  const endedBefore = db
    .prepare<[object], number>(
      `SELECT conversation_id FROM messages AS first WHERE timestamp < @time AND position = 0
         AND NOT (SELECT is_hidden FROM conversations WHERE id = first.conversation_id)
         AND (SELECT max(timestamp) FROM messages WHERE conversation_id = first.conversation_id) < @time LIMIT @count`,
    )
    .pluck()
  const reveal = db.prepare('UPDATE conversations SET is_hidden = 0 WHERE is_hidden = 1')
  const remove = db.prepare<[number]>('DELETE FROM conversations WHERE id = ?')
  const shorten = db.prepare<[number, number]>(
    'DELETE FROM messages WHERE id IN (SELECT id FROM messages WHERE conversation_id = ? ORDER BY position DESC LIMIT ?)',
  )
  const length = db.prepare<[number], number>('SELECT count(*) FROM messages WHERE conversation_id = ?').pluck()
  // FTS5 wants an integer, which a bound JavaScript number is not.
  const wipeEachWord = db.prepare<[bigint]>("INSERT INTO message_text (message_text, rank) VALUES ('secure-delete', ?)")
  // Merging the index would be quicker, but can keep each deleted word as a marker.
  const rewriteWords = db.prepare("INSERT INTO message_text (message_text) VALUES ('rebuild')")
  const addSpeaker = db.prepare<[number, string]>(
    'INSERT OR IGNORE INTO speakers (conversation_id, name) VALUES (?, ?)',
  )
  const speaker = db.prepare<[string]>('SELECT 1 FROM speakers WHERE name = ?')

  return {
    add: (createdAt: number) => Number(insert.run(createdAt).lastInsertRowid),
    /** For an import. It is shown nowhere until `revealHidden`. */
    addHidden: (createdAt: number, sourceKey: string | null) =>
      Number(insertHidden.run(createdAt, sourceKey).lastInsertRowid),
    withSource: (sourceKey: string) => withKey.get(sourceKey),
    hidden: () => hidden.all(),
    endedBefore: (time: number, count: number) => endedBefore.all({ time, count }),
    revealHidden: () => void reveal.run(),
    /** Removes its last messages, on the way to removing it. Returns whether it had any. */
    shorten: (id: number, count: number) => shorten.run(id, count).changes > 0,
    /** With their messages and all that was derived from them. */
    remove: db.transaction((ids: number[]) => {
      const removeAll = () => ids.forEach((id) => remove.run(id))
      if (ids.reduce((sum, id) => sum + (length.get(id) ?? 0), 0) < MANY_MESSAGES) return removeAll()
      wipeEachWord.run(0n)
      removeAll()
      rewriteWords.run()
      wipeEachWord.run(1n)
    }),
    addSpeaker: (id: number, name: string) => void addSpeaker.run(id, name),
    isSpeaker: (name: string) => speaker.get(name) !== undefined,
  }
}
