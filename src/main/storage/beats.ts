import type { Intent } from '../../shared/intents.ts'
import type { BeatStatus, BeatType, Category, Subject } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'
import { packVector, unpackVector } from './vector-blobs.ts'

export interface Beat {
  id: number
  conversationId: number
  category: Category
  beatType: BeatType
  beatStatus: BeatStatus
  startIndex: number
  endIndex: number
  timestamp: number
  topic: string
  embedding: Float32Array | null
  resumesId: number | null
  parentId: number | null
  metadata: BeatMetadata
}

export interface BeatMetadata {
  subject: Subject | null
  /** What its first request was taken for. */
  intent: Intent | null
  /** The words that name things in it, by which a later beat can be seen to resume it. */
  stems: string[]
  dominantMove: 'add' | 'infer' | 'ask' | 'accept' | 'reject' | 'clarify'
  coordinationLevel: 'basic' | 'description' | 'definition'
  /** How sure the segmenter was that a beat starts here, from 0 to 1. */
  confidence: number
}

/** A card goes by the id of the first beat on its subject. */
export const cardIdOf = ({ id, resumesId }: Beat) => resumesId ?? id

export type NewBeat = Omit<Beat, 'id'> & { id: number | null }

type Row = Omit<Beat, 'embedding' | 'metadata'> & { embedding: Buffer | null; metadata: string }

const SELECT = `SELECT id, conversation_id AS conversationId, category, beat_type AS beatType, beat_status AS beatStatus,
  start_index AS startIndex, end_index AS endIndex, timestamp, topic, embedding, resumes_id AS resumesId,
  parent_id AS parentId, metadata FROM beats`

function fromRow(row: Row): Beat {
  const embedding = row.embedding && unpackVector(row.embedding)
  return { ...row, embedding, metadata: JSON.parse(row.metadata) as BeatMetadata }
}

export function beatQueries(db: Database) {
  const upsert = db
    .prepare<[object], number>(
      `INSERT INTO beats (id, conversation_id, category, beat_type, beat_status, start_index, end_index, timestamp,
         topic, embedding, resumes_id, parent_id, metadata)
       VALUES (@id, @conversationId, @category, @beatType, @beatStatus, @startIndex, @endIndex, @timestamp,
         @topic, @embedding, @resumesId, @parentId, @metadata)
       ON CONFLICT (id) DO UPDATE SET category = @category, beat_type = @beatType, beat_status = @beatStatus,
         end_index = @endIndex, topic = @topic, embedding = @embedding, resumes_id = @resumesId,
         parent_id = @parentId, metadata = @metadata
       RETURNING id`,
    )
    .pluck()
  const claimMessages = db.prepare<[object]>(
    `UPDATE messages SET beat_id = @id, category = @category
     WHERE conversation_id = @conversationId AND position BETWEEN @startIndex AND @endIndex
       AND (beat_id IS NOT @id OR category IS NOT @category)`,
  )
  const remove = db.prepare<[number]>('DELETE FROM beats WHERE id = ?')
  const byId = db.prepare<[number], Row>(`${SELECT} WHERE id = ?`)
  const latest = db.prepare<[number, number], Row>(
    `${SELECT} WHERE conversation_id = ? ORDER BY start_index DESC LIMIT ?`,
  )
  const covering = db.prepare<[object], Row>(
    `${SELECT} WHERE conversation_id = @conversationId AND start_index <= @last AND start_index >=
       (SELECT coalesce(max(start_index), 0) FROM beats WHERE conversation_id = @conversationId AND start_index <= @first)
     ORDER BY start_index`,
  )
  const ofCard = db.prepare<[object], Row>(`${SELECT} WHERE id = @cardId OR resumes_id = @cardId ORDER BY id`)

  return {
    /** Stores the beat, and makes the messages in its range its own. */
    save(beat: NewBeat): Beat {
      const embedding = beat.embedding && packVector(beat.embedding)
      const id = Number(upsert.get({ ...beat, embedding, metadata: JSON.stringify(beat.metadata) }))
      claimMessages.run({ ...beat, id })
      return { ...beat, id }
    },
    remove: (id: number) => void remove.run(id),
    get(id: number): Beat | undefined {
      const row = byId.get(id)
      return row && fromRow(row)
    },
    /** Oldest first. */
    latest: (conversationId: number, count: number) => latest.all(conversationId, count).map(fromRow).reverse(),
    covering: (conversationId: number, first: number, last: number) =>
      covering.all({ conversationId, first, last }).map(fromRow),
    /** A card's beat, and the later ones that resume it. */
    ofCard: (cardId: number) => ofCard.all({ cardId }).map(fromRow),
  }
}
