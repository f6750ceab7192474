import type { ConversationCard, ConversationView } from '../../shared/topics-view.ts'
import type { Database } from './database.ts'

type Row = Omit<ConversationView, 'counts'> & ConversationView['counts']

/** The subject in hand may not have its card yet, so cards are read from their beats. */
const TITLE = 'coalesce((SELECT title FROM summaries WHERE beat_id = beats.id), topic)'

const countOf = (category: string) =>
  `(SELECT count(*) FROM beats WHERE conversation_id = @id AND category = '${category}' AND resumes_id IS NULL)`

/** A conversation as the Topics page shows it. */
export function outlineQueries(db: Database) {
  const outline = db.prepare<[{ id: number }], Row>(
    `SELECT conversation_id AS id, topic_id AS topicId, last_at AS lastAt, nullif(l3, '') AS summary,
       coalesce(nullif(l4, ''), (SELECT ${TITLE} FROM beats WHERE conversation_id = @id AND resumes_id IS NULL
         ORDER BY end_index - start_index DESC, id LIMIT 1)) AS title,
       (SELECT timestamp FROM messages WHERE conversation_id = @id AND position = 0) AS startedAt,
       (SELECT max(position) + 1 FROM messages WHERE conversation_id = @id) AS messageCount,
       ${countOf('regular')} AS regular, ${countOf('function')} AS function, ${countOf('meta')} AS meta
     FROM topic_members LEFT JOIN conversation_summaries USING (conversation_id) WHERE conversation_id = @id`,
  )
  const cards = db.prepare<[number, number], ConversationCard>(
    `SELECT category, ${TITLE} AS title, timestamp AS startedAt,
       (SELECT id FROM messages WHERE beat_id = beats.id ORDER BY position LIMIT 1) AS firstMessageId
     FROM beats WHERE conversation_id = ? AND resumes_id IS NULL ORDER BY start_index LIMIT ?`,
  )
  const label = db.prepare<[number], string>('SELECT l4 FROM conversation_summaries WHERE conversation_id = ?').pluck()

  return {
    /** Only a conversation that has a topic has one. */
    get(id: number): ConversationView | undefined {
      const row = outline.get({ id })
      if (!row) return undefined
      const { regular, function: tasks, meta, ...rest } = row
      return { ...rest, counts: { regular, function: tasks, meta } }
    },
    cards: (id: number, count: number) => cards.all(id, count),
    label: (id: number) => label.get(id),
  }
}
