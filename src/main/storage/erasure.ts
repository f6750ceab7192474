import type { Database } from './database.ts'
import { MESSAGE_COLUMNS, messageOfRow, type MessageRow, type PlacedMessage } from './messages.ts'

/** Longer than most searches, and too short for her to notice. */
const READER_WAIT_MS = 200

/** How many of the positions that go, a JSON list, are below this one. */
const goneBefore = (position: string) => `(SELECT count(*) FROM json_each(@gone) WHERE value < ${position})`
const WITHIN = 'WHERE conversation_id = @conversationId'

/** In order. A unique index is checked row by row, so rows move up by way of numbers below zero. */
const CLOSING_UP = [
  `DELETE FROM messages ${WITHIN} AND position IN (SELECT value FROM json_each(@gone))`,
  `UPDATE messages SET position = -1 - position + ${goneBefore('position')} ${WITHIN} AND position > @first`,
  `UPDATE messages SET position = -1 - position ${WITHIN} AND position < 0`,
  `DELETE FROM beats ${WITHIN} AND NOT EXISTS (SELECT 1 FROM messages WHERE beat_id = beats.id)`,
  `UPDATE beats SET start_index = -1 - start_index + ${goneBefore('start_index')},
     end_index = end_index - ${goneBefore('end_index + 1')} ${WITHIN} AND end_index >= @first`,
  `UPDATE beats SET start_index = -1 - start_index ${WITHIN} AND start_index < 0`,
  `UPDATE conversations SET prompt_start = prompt_start - ${goneBefore('prompt_start')} WHERE id = @conversationId`,
  `DELETE FROM speakers ${WITHIN} AND name NOT IN
     (SELECT coalesce(metadata ->> 'speaker', '') FROM messages ${WITHIN})`,
  `DELETE FROM topic_members ${WITHIN} AND NOT EXISTS (SELECT 1 FROM messages ${WITHIN})`,
]

/** What deleting needs, beyond what the foreign keys and triggers do. */
export function erasureQueries(db: Database) {
  const closingUp = CLOSING_UP.map((sql) => db.prepare<[object]>(sql))
  const ofSameTask = db
    .prepare<[{ id: number }], number>(
      `SELECT task_inputs.message_id FROM pending_tasks CROSS JOIN task_inputs ON task_id = pending_tasks.id
       WHERE pending_tasks.message_id = @id
       UNION SELECT pending_tasks.message_id FROM task_inputs CROSS JOIN pending_tasks ON task_id = pending_tasks.id
       WHERE task_inputs.message_id = @id`,
    )
    .pluck()
  const forgottenAfter = db.prepare<[number], MessageRow>(
    `SELECT ${MESSAGE_COLUMNS} FROM messages WHERE id > ? AND is_forgotten AND role = 'assistant'`,
  )
  const dropCardNotes = db.prepare<[number]>(
    "DELETE FROM prompt_notes WHERE kind = 'card' AND source_message_id IN (SELECT id FROM messages WHERE beat_id = ?)",
  )
  const dropPast = db.prepare<[number]>('DELETE FROM prompt_past WHERE beat_id = ?')

  return {
    /** Removes the messages at these positions, and any beat that is left empty. Those after them move up. */
    removeMessages: db.transaction((conversationId: number, positions: number[]) => {
      const values = { conversationId, gone: JSON.stringify(positions), first: Math.min(...positions) }
      for (const statement of closingUp) statement.run(values)
    }),
    /** For a request, her answers to its questions. For an answer, its request. */
    ofSameTask: (id: number) => ofSameTask.all({ id }),
    forgottenRepliesAfter: (id: number) => forgottenAfter.all(id).map(messageOfRow) as PlacedMessage[],
    /** Takes a card's title and gist out of what is kept for the prompt. */
    unquoteCard(cardId: number): void {
      dropCardNotes.run(cardId)
      dropPast.run(cardId)
    },
    /** Deleted words stay in the write-ahead log until this succeeds, which it cannot while another connection reads. */
    emptyLog(): boolean {
      const patience = db.pragma('busy_timeout', { simple: true }) as number
      db.pragma(`busy_timeout = ${READER_WAIT_MS}`)
      try {
        return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0
      } finally {
        db.pragma(`busy_timeout = ${patience}`)
      }
    },
  }
}
