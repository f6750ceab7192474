import type Sqlite from 'better-sqlite3'
import type { Intent } from '../../shared/intents.ts'
import type { Database } from './database.ts'
import { MESSAGE_COLUMNS, messageOfRow, type Message, type MessageRow } from './messages.ts'
import { packVector } from './vector-blobs.ts'

/** sqlite-vec is four times quicker when it need not rank the far ones. A long history fills a shortlist within this. */
const NEAR_BITS = 168

export type SearchIndex = ReturnType<typeof searchIndexQueries>

/** The reading that a search does. `lastId` leaves out later messages, so that a message never finds itself. */
export function searchIndexQueries(db: Database) {
  db.exec("CREATE VIRTUAL TABLE IF NOT EXISTS temp.message_words USING fts5vocab (main, message_text, 'row')")
  const ids = <Input extends unknown[]>(sql: string): Sqlite.Statement<Input, number> =>
    db.prepare<Input, number>(sql).pluck()
  const lastId = ids<[number]>("SELECT id FROM messages WHERE id < ? AND state <> 'queued' ORDER BY id DESC LIMIT 1")
  const holding = ids<[string, bigint, number]>(
    'SELECT rowid FROM message_text WHERE message_text MATCH ? AND rowid <= ? LIMIT ?',
  )
  const during = ids<[number, number, number]>(
    'SELECT id FROM messages WHERE timestamp >= ? AND timestamp < ? ORDER BY timestamp DESC LIMIT ?',
  )
  const nearest = ids<[{ blob: Buffer; count: number; bits: number }]>(
    `SELECT rowid FROM message_vectors
     WHERE coarse MATCH vec_quantize_binary(vec_int8(@blob)) AND k = @count AND distance <= @bits`,
  )
  const distance = ids<[Buffer, bigint]>(
    'SELECT vec_distance_cosine(embedding, vec_int8(?)) FROM message_vectors WHERE rowid = ?',
  )
  const message = db.prepare<[number], MessageRow>(
    `SELECT ${MESSAGE_COLUMNS} FROM messages
     WHERE id = ? AND state <> 'queued' AND NOT (SELECT is_hidden FROM conversations WHERE id = conversation_id)`,
  )
  const beatIntent = db
    .prepare<[number | null], string | null>("SELECT metadata ->> 'intent' FROM beats WHERE id = ?")
    .pluck()
  const words = db.prepare<[], string>('SELECT term FROM message_words').pluck()
  const textsAfter = db.prepare<[number], string>('SELECT content FROM messages WHERE id > ?').pluck()

  return {
    lastId: (before = Infinity) => lastId.get(before) ?? 0,
    /** The messages that hold the word in any form, or with `isPrefix` any word that starts with it. */
    holding: (
      word: string,
      { isPrefix = false, lastId, limit = -1 }: { isPrefix?: boolean; lastId: number; limit?: number },
    ) => holding.all(`"${word.replaceAll('"', '""')}"${isPrefix ? '*' : ''}`, BigInt(lastId), limit),
    during: (from: number, until: number, limit: number) => during.all(from, until, limit),
    /** A shortlist, by the signs of the numbers alone. */
    nearest(vector: Float32Array, count: number): number[] {
      const within = (bits: number) => nearest.all({ blob: packVector(vector), count, bits })
      const near = within(NEAR_BITS)
      return near.length === count ? near : within(vector.length)
    },
    /** Returns the cosine of any message with `vector`. */
    similarityTo(vector: Float32Array): (id: number) => number {
      const blob = packVector(vector)
      return (id) => 1 - (distance.get(blob, BigInt(id)) ?? 1)
    },
    message(id: number): Message | undefined {
      const row = message.get(id)
      if (!row) return undefined
      const found = messageOfRow(row)
      // A reply, a follow-up or an imported message is as private as the beat that it is in.
      const ofBeat = beatIntent.get(found.beatId)
      return ofBeat?.startsWith('safety.')
        ? { ...found, metadata: { ...found.metadata, intent: ofBeat as Intent } }
        : found
    },
    /** Every word of every message, as the index has stemmed it. */
    words: () => words.all(),
    textsAfter: (id: number) => textsAfter.all(id),
  }
}
