import type { CardView } from '../../shared/view-state.ts'
import type { Category } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

type Row = Omit<CardView, 'isUnfinished' | 'isNew'> & { isUnfinished: number; isNew: number }

/** A private card has neither level. */
interface CardSummary {
  l1: string | null
  l2: string | null
  sourceHash: string
}

/** From this many messages, a card can be read in short. */
const LONG_CARD = 8

/** A card goes by the id of its first beat, and has the status of the last beat that resumes it. */
const SELECT = `SELECT beat_id AS id, summaries.category, metadata ->> 'subject' AS subject, title, timestamp AS startedAt,
    (SELECT title FROM summaries AS parent WHERE parent.beat_id = parent_id) AS partOf,
    NOT is_viewed AS isNew,
    iif(summaries.category <> 'function' AND end_index - start_index >= ${LONG_CARD - 1}, l1_summary, NULL) AS inShort,
    NOT is_dismissed AND 'incomplete' = coalesce(
      (SELECT later.beat_status FROM beats AS later WHERE later.resumes_id = beat_id ORDER BY later.id DESC LIMIT 1),
      beat_status
    ) AS isUnfinished
  FROM summaries CROSS JOIN beats ON beats.id = beat_id`
const IS_SHOWN = 'NOT (SELECT is_hidden FROM conversations WHERE id = summaries.conversation_id)'
const NEWEST = 'ORDER BY started_at DESC, summaries.id DESC LIMIT ?'

function fromRow(row: Row): CardView {
  const isUnfinished = row.isUnfinished === 1
  return { ...row, isUnfinished, inShort: isUnfinished ? null : row.inShort, isNew: row.isNew === 1 }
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
  const recent = db.prepare<[number], { id: number; conversationId: number; isRefined: number }>(
    `SELECT beat_id AS id, conversation_id AS conversationId, is_refined AS isRefined FROM summaries
     WHERE ${IS_SHOWN} ${NEWEST}`,
  )
  const summaryOf = db.prepare<[number], CardSummary & { isTitleFinal: number }>(
    `SELECT l1_summary AS l1, l2_summary AS l2, source_hash AS sourceHash, is_title_final AS isTitleFinal
     FROM summaries WHERE beat_id = ?`,
  )
  const summarise = db.prepare<[object]>(
    'UPDATE summaries SET l1_summary = @l1, l2_summary = @l2, source_hash = @sourceHash, is_refined = 0 WHERE beat_id = @id',
  )
  const refine = db.prepare<[object]>(
    `UPDATE summaries SET title = coalesce(@title, title), l1_summary = coalesce(@l1, l1_summary),
       l2_summary = coalesce(@l2, l2_summary), is_title_final = 1, is_refined = 1
     WHERE beat_id = @id AND source_hash = @sourceHash`,
  )
  const reopenTitle = db.prepare<[number]>('UPDATE summaries SET is_title_final = 0 WHERE beat_id = ?')
  const retitleTask = db.prepare<[object]>(
    `UPDATE summaries SET title = @title, l1_summary = @title, l2_summary = @title, source_hash = ''
     WHERE category = 'function' AND beat_id = (SELECT coalesce(resumes_id, id) FROM beats WHERE id = @beatId)`,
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
    /** Newest first, with whether the model has had its turn. */
    recent: (count: number) => recent.all(count),
    summaryOf: (id: number) => summaryOf.get(id),
    summarise: (id: number, summary: CardSummary) => void summarise.run({ ...summary, id }),
    /** Null keeps what is there. Nothing is stored if the source has changed. */
    refine: (id: number, summary: CardSummary & { title: string | null }) => void refine.run({ ...summary, id }),
    /** The next save gives the card its beat's title again. */
    reopenTitle: (id: number) => void reopenTitle.run(id),
    /** A task's card follows its task. `beatId` may be any of the card's beats. */
    retitleTask: (beatId: number, title: string) => void retitleTask.run({ title, beatId }),
    markViewed: (id: number) => void markViewed.run(id),
    dismiss: (id: number) => void dismiss.run(id),
  }
}
