import type { Database } from './database.ts'
import { MESSAGE_COLUMNS, messageOfRow, type MessageRow } from './messages.ts'

export interface ConversationHeading {
  id: number
  createdAt: number
  sourceKey: string | null
}

/** What only a whole export, and its import, need to read. */
export function archivingQueries(db: Database) {
  const conversations = db.prepare<[], ConversationHeading>(
    `SELECT id, created_at AS createdAt, source_key AS sourceKey FROM conversations
     WHERE NOT is_hidden AND EXISTS (SELECT 1 FROM messages WHERE conversation_id = conversations.id)
     ORDER BY created_at, id`,
  )
  const alike = db
    .prepare<[number, string | null], number>(
      `SELECT id FROM conversations WHERE is_sorted IN (0, 1) AND is_hidden IN (0, 1) AND created_at = ?
       UNION SELECT id FROM conversations WHERE source_key = ?`,
    )
    .pluck()
  const messages = db.prepare<[number], MessageRow>(
    `SELECT ${MESSAGE_COLUMNS} FROM messages WHERE conversation_id = ? ORDER BY position NULLS LAST, id`,
  )
  const corrected = db.prepare<[number]>('SELECT 1 FROM corrections WHERE message_id = ?')
  const length = db.prepare<[number], number>('SELECT count(*) FROM messages WHERE conversation_id = ?').pluck()
  const joining = [
    'UPDATE messages SET conversation_id = @to, position = position + @length WHERE conversation_id = @from',
    `UPDATE beats SET conversation_id = @to, start_index = start_index + @length, end_index = end_index + @length
     WHERE conversation_id = @from`,
    'UPDATE summaries SET conversation_id = @to WHERE conversation_id = @from',
    'UPDATE OR IGNORE speakers SET conversation_id = @to WHERE conversation_id = @from',
    'UPDATE conversations SET is_sorted = 0 WHERE id = @to',
    'DELETE FROM conversations WHERE id = @from',
  ].map((sql) => db.prepare<[object]>(sql))

  return {
    /** Those that hold something, oldest first. */
    conversations: () => conversations.all(),
    /** Those that began then, or came from that source. The flags are named so that SQLite uses their index. */
    alike: (createdAt: number, sourceKey: string | null) => alike.all(createdAt, sourceKey),
    /** With any that are queued, last. */
    messages: (conversationId: number) => messages.all(conversationId).map(messageOfRow),
    /** Moves a hidden conversation to the end of another, unless that one is gone or no longer has the length expected. */
    join(from: number, to: number, expectedLength: number): boolean {
      if (length.get(to) !== expectedLength) return false
      for (const statement of joining) statement.run({ from, to, length: expectedLength })
      return true
    },
    isCorrected: (messageId: number) => corrected.get(messageId) !== undefined,
  }
}
