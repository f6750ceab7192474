import type { CardView } from '../../shared/view-state.ts'
import type { Category } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

type Row = Omit<CardView, 'isUnfinished' | 'isNew'> & { isUnfinished: number; isNew: number }

/** A card goes by the id of its first beat, and has the status of the last beat that resumes it. */
const SELECT = `SELECT beat_id AS id, summaries.category, metadata ->> 'subject' AS subject, title, timestamp AS startedAt,
    (SELECT title FROM summaries AS parent WHERE parent.beat_id = parent_id) AS partOf,
    NOT is_viewed AS isNew,
    NOT is_dismissed AND 'incomplete' = coalesce(
      (SELECT later.beat_status FROM beats AS later WHERE later.resumes_id = beat_id ORDER BY later.id DESC LIMIT 1),
      beat_status
    ) AS isUnfinished
  FROM summaries CROSS JOIN beats ON beats.id = beat_id`
const IS_SHOWN = 'NOT (SELECT is_hidden FROM conversations WHERE id = summaries.conversation_id)'
const NEWEST = 'ORDER BY started_at DESC, summaries.id DESC LIMIT ?'

function fromRow(row: Row): CardView {
  return { ...row, isUnfinished: row.isUnfinished === 1, isNew: row.isNew === 1 }
}

export function cardQueries(db: Database) {
  const upsert = db.prepare<[object]>(
    `INSERT INTO summaries (beat_id, conversation_id, category, started_at, generated_at, title, is_title_final)
     SELECT id, conversation_id, category, timestamp, @now, topic, @isTitleFinal FROM beats WHERE id = @id
     ON CONFLICT (beat_id) DO UPDATE
       SET category = excluded.category, title = excluded.title, is_title_final = excluded.is_title_final
       WHERE NOT is_title_final OR category <> excluded.category`,
  )
  const byId = db.prepare<[number], Row>(`${SELECT} WHERE beat_id = ?`)
  const newest = db.prepare<[number], Row>(`${SELECT} WHERE ${IS_SHOWN} ${NEWEST}`)
  const newestOf = db.prepare<[Category, number], Row>(
    `${SELECT} WHERE summaries.category = ? AND ${IS_SHOWN} ${NEWEST}`,
  )
  const leftBefore = db.prepare<[number], Row>(
    `${SELECT} WHERE summaries.conversation_id = (
         SELECT max(id) FROM conversations WHERE id < ? AND source_key IS NULL
           AND EXISTS (SELECT 1 FROM messages WHERE messages.conversation_id = conversations.id)
       )
       AND isUnfinished AND coalesce(metadata ->> 'intent', '') NOT LIKE 'safety.%'
       AND NOT EXISTS (SELECT 1 FROM messages WHERE messages.beat_id = beats.id AND is_forgotten)
     ORDER BY beat_id DESC LIMIT 1`,
  )
  const unrefined = db
    .prepare<[], number>('SELECT beat_id FROM summaries WHERE is_title_final = 0 ORDER BY id DESC LIMIT 1')
    .pluck()
  const setTitle = db.prepare<[string, number]>('UPDATE summaries SET title = ?, is_title_final = 1 WHERE beat_id = ?')
  const retitleTask = db.prepare<[string, number]>(
    `UPDATE summaries SET title = ?
     WHERE category = 'function' AND beat_id = (SELECT coalesce(resumes_id, id) FROM beats WHERE id = ?)`,
  )
  const markViewed = db.prepare<[number]>('UPDATE summaries SET is_viewed = 1 WHERE beat_id = ?')
  const dismiss = db.prepare<[number]>('UPDATE summaries SET is_dismissed = 1 WHERE beat_id = ?')

  return {
    /** Gives a beat its card, or brings the card up to date with the beat. */
    save: (id: number, now: number, isTitleFinal: boolean) =>
      void upsert.run({ id, now, isTitleFinal: Number(isTitleFinal) }),
    get(id: number): CardView | undefined {
      const row = byId.get(id)
      return row && fromRow(row)
    },
    newest: (count: number, category: Category | null) =>
      (category ? newestOf.all(category, count) : newest.all(count)).map(fromRow),
    /** The last thing left unfinished in her conversation before this one. Private and forgotten talk is passed over. */
    leftBefore: (conversationId: number) => leftBefore.all(conversationId).map(fromRow)[0],
    nextUnrefined: () => unrefined.get(),
    /** A task's card follows its task. `beatId` may be any of the card's beats. */
    retitleTask: (beatId: number, title: string) => void retitleTask.run(title, beatId),
    setTitle: (id: number, title: string) => void setTitle.run(title, id),
    markViewed: (id: number) => void markViewed.run(id),
    dismiss: (id: number) => void dismiss.run(id),
  }
}
