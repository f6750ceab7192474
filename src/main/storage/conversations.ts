import type { Database } from './database.ts'

export function conversationQueries(db: Database) {
  const insert = db.prepare<[number]>('INSERT INTO conversations (created_at) VALUES (?)')
  const insertHidden = db.prepare<[number, string]>(
    'INSERT INTO conversations (created_at, source_key, is_hidden) VALUES (?, ?, 1)',
  )
  const withKey = db.prepare<[string]>('SELECT 1 FROM conversations WHERE source_key = ?')
  const hidden = db.prepare<[], number>('SELECT id FROM conversations WHERE is_hidden = 1').pluck()
  const reveal = db.prepare('UPDATE conversations SET is_hidden = 0 WHERE is_hidden = 1')
  const remove = db.prepare<[number]>('DELETE FROM conversations WHERE id = ?')
  const addSpeaker = db.prepare<[number, string]>(
    'INSERT OR IGNORE INTO speakers (conversation_id, name) VALUES (?, ?)',
  )
  const speaker = db.prepare<[string]>('SELECT 1 FROM speakers WHERE name = ?')

  return {
    add: (createdAt: number) => Number(insert.run(createdAt).lastInsertRowid),
    /** For an import. It is shown nowhere until `revealHidden`. */
    addHidden: (createdAt: number, sourceKey: string) => Number(insertHidden.run(createdAt, sourceKey).lastInsertRowid),
    hasSource: (sourceKey: string) => withKey.get(sourceKey) !== undefined,
    hidden: () => hidden.all(),
    revealHidden: () => void reveal.run(),
    /** With its messages and all that was derived from them. */
    remove: (id: number) => void remove.run(id),
    addSpeaker: (id: number, name: string) => void addSpeaker.run(id, name),
    isSpeaker: (name: string) => speaker.get(name) !== undefined,
  }
}
