import type { Role } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

export interface KeyPoint {
  messageId: number
  role: Role
  text: string
  /** From 0 to 1. */
  importance: number
}

export function keyPointQueries(db: Database) {
  const clear = db.prepare<[number]>('DELETE FROM key_points WHERE beat_id = ?')
  const insert = db.prepare<[KeyPoint & { beatId: number }]>(
    'INSERT INTO key_points (beat_id, message_id, importance, text) VALUES (@beatId, @messageId, @importance, @text)',
  )
  const ofBeat = db.prepare<[number], KeyPoint>(
    `SELECT message_id AS messageId, role, text, importance FROM key_points JOIN messages ON messages.id = message_id
     WHERE key_points.beat_id = ? ORDER BY key_points.id`,
  )

  return {
    replace(beatId: number, points: KeyPoint[]): void {
      clear.run(beatId)
      for (const point of points) insert.run({ ...point, beatId })
    },
    /** In the order they were said. */
    ofBeat: (beatId: number) => ofBeat.all(beatId),
  }
}
