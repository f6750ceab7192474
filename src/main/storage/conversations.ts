import type { Database } from './database.ts'

export function conversationQueries(db: Database) {
  const insert = db.prepare<[number]>('INSERT INTO conversations (created_at) VALUES (?)')
  const promptStart = db.prepare<[number], number>('SELECT prompt_start FROM conversations WHERE id = ?').pluck()
  const setPromptStart = db.prepare<[number, number]>('UPDATE conversations SET prompt_start = ? WHERE id = ?')

  return {
    add: (createdAt: number) => Number(insert.run(createdAt).lastInsertRowid),
    promptStart: (id: number) => promptStart.get(id) ?? 0,
    setPromptStart: (id: number, position: number) => void setPromptStart.run(position, id),
  }
}
