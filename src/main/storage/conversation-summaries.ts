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
  const unrefined = db.prepare<[number]>(
    'SELECT 1 FROM conversation_summaries WHERE conversation_id = ? AND NOT is_refined',
  )
  const refine = db.prepare<[object]>(
    `UPDATE conversation_summaries SET l3 = coalesce(@l3, l3), l4 = coalesce(@l4, l4), is_refined = 1
     WHERE conversation_id = @conversationId AND source_hash = @sourceHash`,
  )
  const remove = db.prepare<[number]>('DELETE FROM conversation_summaries WHERE conversation_id = ?')

  return {
    /** Nothing until the conversation has a card that is not private. */
    get: (conversationId: number) => byId.get(conversationId),
    /** What is stored for the same source stays. */
    save: (conversationId: number, summary: Stored) => void upsert.run({ ...summary, conversationId }),
    isUnrefined: (conversationId: number) => unrefined.get(conversationId) !== undefined,
    /** Null keeps what is there. Nothing is stored if the source has changed. */
    refine: (conversationId: number, summary: { l3: string | null; l4: string | null; sourceHash: string }) =>
      void refine.run({ ...summary, conversationId }),
    remove: (conversationId: number) => void remove.run(conversationId),
  }
}
