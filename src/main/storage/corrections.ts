import type { Category } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

/** Each new message is compared with this many of her latest corrections. */
const REMEMBERED = 100

export function correctionQueries(db: Database) {
  const upsert = db.prepare<[number, Category]>(
    'INSERT OR REPLACE INTO corrections (message_id, category) VALUES (?, ?)',
  )
  const latest = db.prepare<[], { messageId: number; text: string; category: Category }>(
    `SELECT message_id AS messageId, substr(content, 1, 500) AS text, corrections.category
     FROM corrections CROSS JOIN messages ON messages.id = message_id ORDER BY corrections.id DESC LIMIT ${REMEMBERED}`,
  )

  return {
    save: (messageId: number, category: Category) => void upsert.run(messageId, category),
    /** Newest first. */
    latest: () => latest.all(),
  }
}
