import type { SourceView } from '../../shared/memory-view.ts'
import type { Category } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

/** Something that the model is told beside one of her messages. */
export interface PromptNote extends SourceView {
  thingId: number | null
  /** As the model is given it. */
  line: string
}

export interface PastLine {
  beatId: number
  line: string
}

export interface PastCard {
  beatId: number
  startIndex: number
  category: Category
  isUnfinished: number
  title: string
  gist: string | null
}

const NOTHING_FORGOTTEN = 'NOT EXISTS (SELECT 1 FROM messages WHERE messages.beat_id = beats.id AND is_forgotten)'

/** What the prompt holds besides the messages themselves. It is stored, so that the prompt's past never changes. */
export function promptMemoryQueries(db: Database) {
  const clearNotes = db.prepare<[number]>('DELETE FROM prompt_notes WHERE message_id = ?')
  const addNote = db.prepare<[PromptNote & { ownerId: number }]>(
    `INSERT INTO prompt_notes (message_id, kind, source_message_id, thing_id, text, line)
     SELECT @ownerId, @kind, @messageId, @thingId, @text, @line
     WHERE @messageId IS NULL OR EXISTS (SELECT 1 FROM messages WHERE id = @messageId AND NOT is_forgotten)`,
  )
  const notesOf = db.prepare<[number], PromptNote>(
    `SELECT kind, source_message_id AS messageId, thing_id AS thingId, text, line FROM prompt_notes
     WHERE message_id = ? ORDER BY id`,
  )
  const start = db.prepare<[number], number>('SELECT prompt_start FROM conversations WHERE id = ?').pluck()
  const setStart = db.prepare<[number, number]>('UPDATE conversations SET prompt_start = ? WHERE id = ?')
  const past = db.prepare<[number], PastLine>(
    'SELECT beat_id AS beatId, line FROM prompt_past WHERE conversation_id = ? ORDER BY beat_id',
  )
  const clearPast = db.prepare<[number]>('DELETE FROM prompt_past WHERE conversation_id = ?')
  const addPast = db.prepare<[PastLine]>(
    `INSERT INTO prompt_past (beat_id, conversation_id, line)
     SELECT id, conversation_id, @line FROM beats WHERE id = @beatId AND ${NOTHING_FORGOTTEN}`,
  )
  const cards = db.prepare<[number, number, number], PastCard>(
    `SELECT beats.id AS beatId, start_index AS startIndex, beats.category, title, l2_summary AS gist,
       beat_status = 'incomplete' AND NOT is_dismissed AS isUnfinished
     FROM beats CROSS JOIN summaries ON beat_id = beats.id
     WHERE beats.conversation_id = ? AND start_index < ? AND coalesce(beats.metadata ->> 'intent', '') NOT LIKE 'safety.%'
       AND ${NOTHING_FORGOTTEN}
     ORDER BY start_index DESC LIMIT ?`,
  )
  const repliesFrom = db
    .prepare<[number], number>(
      `SELECT reply.id FROM prompt_notes
       CROSS JOIN messages AS hers ON hers.id = message_id
       CROSS JOIN messages AS reply ON reply.conversation_id = hers.conversation_id AND reply.position = hers.position + 1
       WHERE source_message_id = ?`,
    )
    .pluck()
  const markForgotten = db.prepare<[number]>('UPDATE messages SET is_forgotten = 1 WHERE id = ?')
  const dropNotesFrom = db.prepare<[number]>('DELETE FROM prompt_notes WHERE source_message_id = ?')
  const dropPastOf = db.prepare<[number]>(
    `DELETE FROM prompt_past WHERE beat_id IN (SELECT coalesce(resumes_id, beats.id) FROM messages JOIN beats ON beats.id = beat_id WHERE messages.id = ?)`,
  )

  return {
    saveNotes: db.transaction((messageId: number, notes: PromptNote[]) => {
      clearNotes.run(messageId)
      for (const note of notes) addNote.run({ ...note, ownerId: messageId })
    }),
    notesOf: (messageId: number) => notesOf.all(messageId),
    /** Turns before this position are in the prompt only as its past. */
    start: (conversationId: number) => start.get(conversationId) ?? 0,
    past: (conversationId: number) => past.all(conversationId),
    compact: db.transaction((conversationId: number, position: number, lines: PastLine[]) => {
      setStart.run(position, conversationId)
      clearPast.run(conversationId)
      for (const line of lines) addPast.run(line)
    }),
    /** Oldest first. Private cards, and those that hold something forgotten, are left out. */
    cardsBefore: (conversationId: number, position: number, count: number) =>
      cards.all(conversationId, position, count).reverse(),
    /** The replies that were given with this message as a note, and so may repeat it. */
    repliesFrom: (messageId: number) => repliesFrom.all(messageId),
    forget: db.transaction((messageId: number) => {
      markForgotten.run(messageId)
      dropPastOf.run(messageId)
      dropNotesFrom.run(messageId)
    }),
  }
}
