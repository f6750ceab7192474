import type { Kind, Thing } from '../../shared/things.ts'
import type { CallStatus, Language } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

export interface Change {
  kind: Kind
  id: number
  before: Thing<Kind> | null
  after: Thing<Kind> | null
}

export interface ToolCall {
  id: number
  /** "lists.add" */
  action: string
  input: unknown
  status: CallStatus
  language: Language
  idempotencyKey: string
  isPermitted: boolean
  /** The receipt, or what she is told of a failure. */
  text: string | null
  result: unknown
  changes: Change[]
  startedAt: number
  beatId: number
}

interface NewCall extends Pick<ToolCall, 'action' | 'input' | 'language' | 'idempotencyKey' | 'startedAt'> {
  messageId: number
  displayName: string
  category: string
  needsPermission: boolean
  access: object
}

interface Ending extends Partial<Pick<ToolCall, 'result' | 'changes'>> {
  status: CallStatus
  text: string
  now: number
  error?: { code: string; message: string }
}

type Row = Omit<ToolCall, 'input' | 'result' | 'changes' | 'isPermitted'> & { json: string; isPermitted: number }

const SELECT = `SELECT id, tool_name AS action, status, language, idempotency_key AS idempotencyKey, started_at AS startedAt, beat_id AS beatId,
  NOT requires_permission OR permission_granted IS 1 AS isPermitted, user_friendly_message AS text,
  json_object('input', json(parameters), 'result', json(result), 'changes', json(changes)) AS json FROM tool_calls`

function fromRow({ json, ...row }: Row): ToolCall {
  return {
    ...row,
    ...(JSON.parse(json) as Pick<ToolCall, 'input' | 'result' | 'changes'>),
    isPermitted: row.isPermitted === 1,
  }
}

export function toolCallQueries(db: Database) {
  const insert = db.prepare<[object]>(
    `INSERT INTO tool_calls (message_id, beat_id, conversation_id, tool_name, display_name, category, parameters, status,
       started_at, requires_permission, data_accessed, idempotency_key, language)
     SELECT id, beat_id, conversation_id, @action, @displayName, @category, @input,
       iif(@needsPermission, 'awaiting-confirmation', 'pending'), @startedAt, @needsPermission, @access, @idempotencyKey, @language
     FROM messages WHERE id = @messageId`,
  )
  const decide = db.prepare<[object]>(
    `UPDATE tool_calls SET permission_granted = @isGranted, status = iif(@isGranted, 'pending', 'cancelled')
     WHERE id = @id AND status = 'awaiting-confirmation'`,
  )
  const start = db.prepare<[number, number]>("UPDATE tool_calls SET status = 'running', started_at = ? WHERE id = ?")
  const end = db.prepare<[object]>(
    `UPDATE tool_calls SET status = @status, user_friendly_message = @text, result = @result, changes = @changes,
       completed_at = @now, duration = @now - started_at, error_code = @code, error_message = @message,
       is_retryable = @status = 'failed' WHERE id = @id`,
  )
  const markUndone = db.prepare<[number]>("UPDATE tool_calls SET status = 'undone' WHERE id = ?")
  const byId = db.prepare<[number], Row>(`${SELECT} WHERE id = ?`)
  const succeeded = db.prepare<[number]>("SELECT 1 FROM tool_calls WHERE message_id = ? AND +status = 'success'")
  const done = db.prepare<[number], { callId: number; text: string; at: number; status: CallStatus }>(
    `SELECT id AS callId, user_friendly_message AS text, completed_at AS at, status FROM tool_calls
     WHERE changes <> '[]' ORDER BY tool_calls.id DESC LIMIT ?`,
  )

  return {
    add(call: NewCall): number {
      const encoded = {
        input: JSON.stringify(call.input),
        access: JSON.stringify(call.access),
        needsPermission: Number(call.needsPermission),
      }
      return Number(insert.run({ ...call, ...encoded }).lastInsertRowid)
    },
    get(id: number): ToolCall | undefined {
      const row = byId.get(id)
      return row && fromRow(row)
    },
    /** Records her yes or no to a call that was waiting for it. */
    decide: (id: number, isGranted: boolean) => void decide.run({ id, isGranted: Number(isGranted) }),
    start: (id: number, now: number) => void start.run(now, id),
    end(id: number, { result = null, changes = [], error, ...ending }: Ending): void {
      end.run({
        ...ending,
        id,
        result: JSON.stringify(result),
        changes: JSON.stringify(changes),
        code: null,
        message: null,
        ...error,
      })
    },
    /** Whether anything that a request asked for has been done. */
    hasSucceeded: (messageId: number) => succeeded.get(messageId) !== undefined,
    markUndone: (id: number) => void markUndone.run(id),
    /** The latest calls that wrote something, newest first. */
    done: (count: number) => done.all(count).map(({ status, ...row }) => ({ ...row, isUndone: status === 'undone' })),
  }
}
