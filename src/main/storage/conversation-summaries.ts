import type { Database } from './database.ts'

export interface ConversationSummary {
  /** The whole conversation in two or three sentences. */
  l3: string
  /** Its subject in a few words. */
  l4: string
}

type Stored = ConversationSummary & { sourceHash: string }

export function conversationSummaryQueries(db: Database) {
  const byId = db.prepare<[number], Stored>(
    'SELECT l3, l4, source_hash AS sourceHash FROM conversation_summaries WHERE conversation_id = ?',
  )
  const upsert = db.prepare<[Stored & { conversationId: number }]>(
    `INSERT INTO conversation_summaries (conversation_id, source_hash, l3, l4)
     VALUES (@conversationId, @sourceHash, @l3, @l4)
     ON CONFLICT (conversation_id) DO UPDATE
       SET source_hash = excluded.source_hash, l3 = excluded.l3, l4 = excluded.l4, is_refined = 0
       WHERE source_hash <> excluded.source_hash`,
  )

  return {
    /** Nothing until the conversation has a card that is not private. */
    get: (conversationId: number) => byId.get(conversationId),
    /** What is stored for the same source stays. */
    save: (conversationId: number, summary: Stored) => void upsert.run({ ...summary, conversationId }),
  }
}
