import type { Language, ToolName } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

export interface PendingTask {
  id: number
  tool: ToolName
  language: Language
  status: 'needs-detail' | 'awaiting-confirmation' | 'done' | 'cancelled'
  /** Her request. */
  messageId: number
  draft: unknown
  question: TaskQuestion | null
  /** For an open task, the reply that put its question: only one has it at a time. For a done one, its receipt. */
  askedIn: number | null
}

export interface TaskQuestion {
  text: string
  details: string[]
  choices: string[]
  ticks?: string[]
  /** The detail that is asked for, or null for a proposal. */
  about: string | null
  /** The call that waits for her yes. */
  callId?: number
  /** Linden's own idea, which lapses if she talks of something else. */
  isOffer?: boolean
}

export type InputKind = 'answer' | 'correction' | 'confirmation' | 'cancellation'

type Row = Omit<PendingTask, 'draft' | 'question'> & { draft: string; question: string }

const SELECT =
  'SELECT id, tool, language, status, message_id AS messageId, draft, question, asked_in AS askedIn FROM pending_tasks'
const IS_OPEN = "status IN ('needs-detail', 'awaiting-confirmation')"

function fromRow(row: Row): PendingTask {
  return { ...row, draft: JSON.parse(row.draft), question: JSON.parse(row.question) as TaskQuestion | null }
}

export function pendingTaskQueries(db: Database) {
  const upsert = db
    .prepare<[object], number>(
      `INSERT INTO pending_tasks (id, tool, language, status, message_id, draft, question, asked_in)
       VALUES (@id, @tool, @language, @status, @messageId, @draft, @question, @askedIn)
       ON CONFLICT (id) DO UPDATE SET status = @status, draft = @draft, question = @question, asked_in = @askedIn
       RETURNING id`,
    )
    .pluck()
  const open = db.prepare<[], Row>(`${SELECT} WHERE ${IS_OPEN} ORDER BY asked_in IS NULL, message_id DESC, id`)
  const byId = db.prepare<[number], Row>(`${SELECT} WHERE id = ?`)
  const doneIn = db.prepare<[number], Row>(`${SELECT} WHERE asked_in = ? AND status = 'done' ORDER BY id DESC`)
  const ask = db.prepare<[object]>(`UPDATE pending_tasks SET asked_in = iif(id = @id, @replyId, NULL) WHERE ${IS_OPEN}`)
  const logInput = db.prepare<[number, number, InputKind]>(
    'INSERT INTO task_inputs (message_id, task_id, kind) VALUES (?, ?, ?)',
  )

  return {
    save(task: Omit<PendingTask, 'id'> & { id: number | null }): number {
      return Number(upsert.get({ ...task, draft: JSON.stringify(task.draft), question: JSON.stringify(task.question) }))
    },
    get(id: number): PendingTask | undefined {
      const row = byId.get(id)
      return row && fromRow(row)
    },
    /** The one that is asking, then those of her latest request, in the order she made them. */
    open: () => open.all().map(fromRow),
    doneIn(replyId: number): PendingTask | undefined {
      const row = doneIn.get(replyId)
      return row && fromRow(row)
    },
    /** Makes this the task that is asking. */
    ask: (id: number, replyId: number) => void ask.run({ id, replyId }),
    logInput: (messageId: number, taskId: number, kind: InputKind) => void logInput.run(messageId, taskId, kind),
  }
}
