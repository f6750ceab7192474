import type { Intent } from '../../shared/intents.ts'
import type { PhoneNumber } from '../../shared/phone-numbers.ts'
import type {
  BeatStatus,
  Category,
  Caveat,
  Language,
  MessageState,
  Offer,
  Role,
  SafetyKind,
} from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

export interface Message {
  id: number
  conversationId: number
  /** Null while it is queued. */
  position: number | null
  beatId: number | null
  role: Role
  state: MessageState
  category: Category | null
  language: Language
  timestamp: number
  content: string
  /** She has asked that it is never used for an answer. */
  isForgotten: boolean
  metadata: MessageMetadata
}

export interface MessageMetadata {
  /** What her message was taken for. */
  intent?: Intent
  /** The card that she was reading, or asked to continue, when she sent it. */
  aboutCardId?: number
  continuesCard?: boolean
  /** When she began typing it. */
  typedFrom?: number
  /** What the model was told to do with her message. Kept, so that the prompt's past never changes. */
  promptNote?: string
  /** Who wrote a reply of Linden's. A message from someone else's transcript has no author. */
  author?: 'model' | 'code'
  /** A model's reply with its bold, if it has any. The content has none, since it is searched and quoted. */
  markdown?: string
  /** The question that was being asked when she sent it, and whether she pressed one of its buttons. */
  answers?: { taskId: number; askedIn: number | null; isPressed: boolean }
  isLetter?: boolean
  /** From an imported transcript: who said it, and its id there. */
  speaker?: string
  sourceId?: string | number
  /** A reply to a question about her own life, which shows what was recalled for it. */
  isFromMemory?: boolean
  /** A reply whose words have gone with something that they repeated. */
  isEmptied?: boolean
  /** How much of the prompt was left to evaluate after Send. */
  evaluatedTokens?: number
  /** What a reply to a task is made of. */
  parts?: ReplyPart[]
  /** How its task stood after this reply, and what the card should then say. */
  taskStatus?: BeatStatus
  title?: string
  safety?: SafetyKind
  numbers?: PhoneNumber[]
  notes?: string[]
  caveats?: Caveat[]
  offers?: Offer[]
}

export interface ReplyPart {
  taskId?: number
  text?: string
  title?: string
  /** A call to run, whose receipt follows the text. */
  callId?: number
  /** A call that waits for her yes. */
  proposedId?: number
}

export type PlacedMessage = Message & { position: number }

export type NewMessage = Omit<Message, 'id' | 'position' | 'beatId' | 'category' | 'isForgotten'> & { sendKey?: string }

export type MessageRow = Omit<Message, 'metadata' | 'isForgotten'> & { metadata: string; isForgotten: number }

export const MESSAGE_COLUMNS = `id, conversation_id AS conversationId, position, beat_id AS beatId, role, state, category,
  language, timestamp, content, metadata, is_forgotten AS isForgotten`
const SELECT = `SELECT ${MESSAGE_COLUMNS} FROM messages`
const NEXT_POSITION = '(SELECT coalesce(max(position) + 1, 0) FROM messages WHERE conversation_id = @conversationId)'

export function messageOfRow(row: MessageRow): Message {
  return { ...row, isForgotten: row.isForgotten === 1, metadata: JSON.parse(row.metadata) as MessageMetadata }
}

export function messageQueries(db: Database) {
  const insert = db.prepare<[object]>(
    `INSERT INTO messages (conversation_id, position, role, state, language, timestamp, send_key, content, metadata)
     VALUES (@conversationId, iif(@state = 'queued', NULL, ${NEXT_POSITION}), @role, @state, @language, @timestamp,
       @sendKey, @content, @metadata)`,
  )
  const place = db.prepare<[object]>(
    `UPDATE messages SET state = 'done', conversation_id = @conversationId, position = ${NEXT_POSITION} WHERE id = @id`,
  )
  const moveQueued = db.prepare<[number]>(
    "UPDATE messages SET conversation_id = ? WHERE state IN ('queued', 'writing') AND state = 'queued'",
  )
  const rewrite = db.prepare<[object]>(
    'UPDATE messages SET state = @state, content = @content, metadata = @metadata WHERE id = @id',
  )
  const byId = db.prepare<[number], MessageRow>(`${SELECT} WHERE id = ?`)
  const byKey = db.prepare<[string]>('SELECT 1 FROM messages WHERE send_key = ?')
  // The first condition lets SQLite use the partial index.
  const inState = db.prepare<[string], MessageRow>(
    `${SELECT} WHERE state IN ('queued', 'writing') AND state = ? ORDER BY id`,
  )
  const between = db.prepare<[number, number, number], MessageRow>(
    `${SELECT} WHERE conversation_id = ? AND position BETWEEN ? AND ? ORDER BY position`,
  )
  const count = db.prepare<[object], number>(`SELECT ${NEXT_POSITION}`).pluck()
  const lastTime = db
    .prepare<[number], number>(
      'SELECT timestamp FROM messages WHERE conversation_id = ? ORDER BY position DESC LIMIT 1',
    )
    .pluck()
  const newestTime = db
    .prepare<[], number>('SELECT timestamp FROM messages WHERE id = (SELECT max(id) FROM messages)')
    .pluck()

  function get(id: number): Message | undefined {
    const row = byId.get(id)
    return row && messageOfRow(row)
  }

  return {
    get,
    /** Adds it at the end of its conversation, or to the queue. */
    add(message: NewMessage): Message {
      const values = { sendKey: null, ...message, metadata: JSON.stringify(message.metadata) }
      return get(Number(insert.run(values).lastInsertRowid)) as Message
    },
    /** Moves a queued message to the end of a conversation. */
    place(id: number, conversationId: number): PlacedMessage {
      place.run({ id, conversationId })
      return get(id) as PlacedMessage
    },
    rewrite(message: Pick<Message, 'id' | 'state' | 'content' | 'metadata'>): void {
      rewrite.run({ ...message, metadata: JSON.stringify(message.metadata) })
    },
    moveQueued: (conversationId: number) => void moveQueued.run(conversationId),
    hasKey: (sendKey: string) => byKey.get(sendKey) !== undefined,
    inState: (state: 'queued' | 'writing') => inState.all(state).map(messageOfRow),
    /** Both positions are included. */
    between: (conversationId: number, first: number, last: number) =>
      between.all(conversationId, first, last).map(messageOfRow) as PlacedMessage[],
    before({ conversationId, position }: Message): PlacedMessage | undefined {
      const earlier = (position ?? 0) - 1
      return between.all(conversationId, earlier, earlier).map(messageOfRow)[0] as PlacedMessage | undefined
    },
    count: (conversationId: number) => count.get({ conversationId }) ?? 0,
    lastTime: (conversationId: number) => lastTime.get(conversationId),
    /** Of the message that was stored last, in any conversation. */
    newestTime: () => newestTime.get(),
  }
}
