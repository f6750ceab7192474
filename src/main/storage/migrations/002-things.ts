const KINDS = ['reminders', 'rings', 'events', 'items', 'contacts', 'notes', 'bills', 'drafts']

/** A thing's fields are JSON, checked against src/shared/things.ts when they are written. */
export default `
${KINDS.map(
  (kind) => `CREATE TABLE ${kind} (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fields TEXT NOT NULL CHECK (json_valid(fields))
) STRICT;`,
).join('\n')}

CREATE TABLE pending_tasks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tool TEXT NOT NULL,
  language TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('needs-detail', 'awaiting-confirmation', 'done', 'cancelled')),
  -- Her request.
  message_id INTEGER NOT NULL REFERENCES messages (id) ON DELETE CASCADE,
  -- The details known so far, in the tool's own shape.
  draft TEXT NOT NULL CHECK (json_valid(draft)),
  question TEXT NOT NULL CHECK (json_valid(question)),
  -- The reply that last put the question. An answer names it, so a stale "yes" confirms nothing.
  asked_in INTEGER REFERENCES messages (id) ON DELETE SET NULL
) STRICT;
CREATE INDEX idx_pending_tasks_status ON pending_tasks (status);
CREATE INDEX idx_pending_tasks_message ON pending_tasks (message_id);
CREATE INDEX idx_pending_tasks_asked_in ON pending_tasks (asked_in);

-- Which messages were answers to a task's questions, apart from the chat.
CREATE TABLE task_inputs (
  message_id INTEGER PRIMARY KEY REFERENCES messages (id) ON DELETE CASCADE,
  task_id INTEGER NOT NULL REFERENCES pending_tasks (id) ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('answer', 'correction', 'confirmation', 'cancellation'))
) STRICT;
CREATE INDEX idx_task_inputs_task ON task_inputs (task_id);

ALTER TABLE tool_calls ADD COLUMN idempotency_key TEXT;
ALTER TABLE tool_calls ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
-- What the call wrote, before and after, so that it can be undone.
ALTER TABLE tool_calls ADD COLUMN changes TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(changes));
CREATE UNIQUE INDEX idx_tool_calls_key ON tool_calls (idempotency_key);
CREATE INDEX idx_tool_calls_changed ON tool_calls (id) WHERE changes <> '[]';
`
