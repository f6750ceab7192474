import type { Database } from './database.ts'
import { packVector, unpackVector } from './vector-blobs.ts'

/** Vectors from different models cannot be compared, so those of any other model count as missing. */
export function vectorQueries(db: Database, model: string) {
  const remove = db.prepare<[bigint]>('DELETE FROM message_vectors WHERE rowid = ?')
  const insert = db.prepare<[{ id: bigint; blob: Buffer }]>(
    `INSERT INTO message_vectors (rowid, embedding, coarse)
     VALUES (@id, vec_int8(@blob), vec_quantize_binary(vec_int8(@blob)))`,
  )
  const mark = db.prepare<[string, number]>('UPDATE messages SET embedded_by = ? WHERE id = ?')
  const select = db.prepare<[number, string], { embedding: Buffer }>(
    `SELECT (SELECT embedding FROM message_vectors WHERE rowid = messages.id) AS embedding
     FROM messages WHERE id = ? AND embedded_by = ?`,
  )
  const missing = db.prepare<[{ model: string }], { id: number; content: string }>(
    `SELECT id, content FROM messages
     WHERE (embedded_by < @model OR embedded_by > @model) AND state NOT IN ('queued', 'writing') LIMIT 1`,
  )

  return {
    save: db.transaction((messageId: number, vector: Float32Array) => {
      // The message may have been deleted while its vector was being made.
      if (mark.run(model, messageId).changes === 0) return
      // sqlite-vec refuses a row id that arrives as a JavaScript number.
      remove.run(BigInt(messageId))
      insert.run({ id: BigInt(messageId), blob: packVector(vector) })
    }),
    remove(messageId: number): void {
      mark.run('', messageId)
      remove.run(BigInt(messageId))
    },
    of(messageId: number): Float32Array | null {
      const row = select.get(messageId, model)
      return row ? unpackVector(row.embedding) : null
    },
    nextMissing: () => missing.get({ model }),
  }
}
