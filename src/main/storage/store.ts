import { archivingQueries } from './archiving.ts'
import { contentsOf } from './backups/copying.ts'
import { beatQueries } from './beats.ts'
import { cardQueries } from './cards.ts'
import { conversationSummaryQueries } from './conversation-summaries.ts'
import { outlineQueries } from './conversation-outlines.ts'
import { conversationQueries } from './conversations.ts'
import { correctionQueries } from './corrections.ts'
import { openDatabase, type Key } from './database.ts'
import { deskQueries } from './desk.ts'
import { erasureQueries } from './erasure.ts'
import { keyPointQueries } from './key-points.ts'
import { messageQueries } from './messages.ts'
import { pendingTaskQueries } from './pending-tasks.ts'
import { preferenceQueries } from './preferences.ts'
import { promptMemoryQueries } from './prompt-memory.ts'
import { currentThingQueries, thingQueries } from './things.ts'
import { toolCallQueries } from './tool-calls.ts'
import { topicQueries } from './topics.ts'
import { vectorQueries } from './vectors.ts'

export const DATABASE_FILE = 'linden.db'

export type Store = ReturnType<typeof openStore>

export function openStore(
  path: string,
  { vectorModel, now, key }: { vectorModel: string; now: () => number; key?: Key },
) {
  const db = openDatabase(path, key)
  const conversations = conversationQueries(db)

  return {
    conversations,
    messages: messageQueries(db),
    vectors: vectorQueries(db, vectorModel),
    beats: beatQueries(db),
    keyPoints: keyPointQueries(db),
    cards: cardQueries(db),
    conversationSummaries: conversationSummaryQueries(db),
    promptMemory: promptMemoryQueries(db),
    preferences: preferenceQueries(db),
    topics: topicQueries(db),
    outlines: outlineQueries(db),
    archiving: archivingQueries(db),
    erasure: erasureQueries(db),
    corrections: correctionQueries(db),
    things: thingQueries(db),
    currentThings: currentThingQueries(db),
    toolCalls: toolCallQueries(db),
    pendingTasks: pendingTaskQueries(db),
    desk: deskQueries(db, () => conversations.add(now())),
    /** All of `work` is stored, or none of it. */
    transaction: <Value>(work: () => Value): Value => db.transaction(work)(),
    /** A transaction that does not wait for the disk. A power cut may undo it, until an ordinary one has followed. */
    unsynced<Value>(work: () => Value): Value {
      db.pragma('synchronous = NORMAL')
      try {
        return db.transaction(work)()
      } finally {
        db.pragma('synchronous = FULL')
      }
    },
    contents: () => contentsOf(db),
    /** None of `work` is stored. */
    rolledBack(work: () => void): void {
      db.exec('BEGIN')
      try {
        work()
      } finally {
        if (db.inTransaction) db.exec('ROLLBACK')
      }
    },
    close: () => void db.close(),
  }
}
