/** Times are milliseconds since 1970. A position counts a conversation's messages from 0. */
export default `
CREATE TABLE conversations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  created_at INTEGER NOT NULL,
  -- Messages before this position have been left out of the model's prompt.
  prompt_start INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE beats (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  conversation_id INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  category TEXT NOT NULL CHECK (category IN ('regular', 'function', 'meta')),
  beat_type TEXT NOT NULL
    CHECK (beat_type IN ('question-answer', 'task-execution', 'clarification', 'chitchat', 'topic-exploration')),
  beat_status TEXT NOT NULL CHECK (beat_status IN ('complete', 'incomplete', 'tentative')),
  start_index INTEGER NOT NULL,
  end_index INTEGER NOT NULL CHECK (end_index >= start_index),
  timestamp INTEGER NOT NULL,
  topic TEXT NOT NULL,
  embedding BLOB,
  -- The first beat on this subject, whose card this one shares.
  resumes_id INTEGER REFERENCES beats (id) ON DELETE SET NULL,
  -- The broader beat that this one is a subtopic of.
  parent_id INTEGER REFERENCES beats (id) ON DELETE SET NULL,
  metadata TEXT NOT NULL CHECK (json_valid(metadata))
) STRICT;
CREATE UNIQUE INDEX idx_beats_conversation ON beats (conversation_id, start_index);
CREATE INDEX idx_beats_category ON beats (conversation_id, category);
CREATE INDEX idx_beats_status ON beats (beat_status);
CREATE INDEX idx_beats_resumes ON beats (resumes_id) WHERE resumes_id IS NOT NULL;
CREATE INDEX idx_beats_parent ON beats (parent_id) WHERE parent_id IS NOT NULL;

CREATE TABLE messages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  conversation_id INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  position INTEGER,
  beat_id INTEGER REFERENCES beats (id),
  role TEXT NOT NULL CHECK (role IN ('user', 'assistant')),
  state TEXT NOT NULL CHECK (state IN ('queued', 'writing', 'stopped', 'interrupted', 'failed', 'done')),
  category TEXT CHECK (category IN ('regular', 'function', 'meta')),
  language TEXT NOT NULL,
  timestamp INTEGER NOT NULL,
  send_key TEXT,
  -- The model that made this message's row in message_vectors.
  embedded_by TEXT NOT NULL DEFAULT '',
  metadata TEXT NOT NULL CHECK (json_valid(metadata)),
  content TEXT NOT NULL,
  CHECK ((state = 'queued') = (position IS NULL))
) STRICT;
CREATE UNIQUE INDEX idx_messages_conversation ON messages (conversation_id, position);
CREATE INDEX idx_messages_category ON messages (conversation_id, category);
CREATE INDEX idx_messages_beat ON messages (beat_id, position);
CREATE UNIQUE INDEX idx_messages_send_key ON messages (send_key) WHERE send_key IS NOT NULL;
CREATE INDEX idx_messages_state ON messages (state) WHERE state IN ('queued', 'writing');
CREATE INDEX idx_messages_embedded_by ON messages (embedded_by);

CREATE VIRTUAL TABLE message_text USING fts5 (
  content, content = messages, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 0'
);
INSERT INTO message_text (message_text, rank) VALUES ('secure-delete', 1);

CREATE VIRTUAL TABLE message_vectors USING vec0 (
  embedding int8[384] distance_metric=cosine, coarse bit[384], chunk_size=64
);

CREATE TRIGGER messages_inserted AFTER INSERT ON messages BEGIN
  INSERT INTO message_text (rowid, content) VALUES (new.id, new.content);
END;
CREATE TRIGGER messages_rewritten AFTER UPDATE OF content ON messages WHEN old.content <> new.content BEGIN
  INSERT INTO message_text (message_text, rowid, content) VALUES ('delete', old.id, old.content);
  INSERT INTO message_text (rowid, content) VALUES (new.id, new.content);
END;
CREATE TRIGGER messages_deleted AFTER DELETE ON messages BEGIN
  INSERT INTO message_text (message_text, rowid, content) VALUES ('delete', old.id, old.content);
  DELETE FROM message_vectors WHERE rowid = old.id;
END;

CREATE TABLE key_points (
  id INTEGER PRIMARY KEY,
  beat_id INTEGER NOT NULL REFERENCES beats (id) ON DELETE CASCADE,
  message_id INTEGER NOT NULL REFERENCES messages (id) ON DELETE CASCADE,
  importance REAL NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX idx_key_points_beat ON key_points (beat_id);
CREATE INDEX idx_key_points_message ON key_points (message_id);

-- The category that she says a message had.
CREATE TABLE corrections (
  id INTEGER PRIMARY KEY,
  message_id INTEGER NOT NULL UNIQUE REFERENCES messages (id) ON DELETE CASCADE,
  category TEXT NOT NULL CHECK (category IN ('regular', 'function', 'meta'))
) STRICT;

-- A beat with a row here has a card.
CREATE TABLE summaries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  beat_id INTEGER NOT NULL REFERENCES beats (id) ON DELETE CASCADE,
  conversation_id INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  category TEXT NOT NULL CHECK (category IN ('regular', 'function', 'meta')),
  l1_summary TEXT,
  l2_summary TEXT,
  l3_summary TEXT,
  l4_label TEXT,
  generated_at INTEGER NOT NULL,
  title TEXT NOT NULL,
  is_title_final INTEGER NOT NULL CHECK (is_title_final IN (0, 1)),
  is_viewed INTEGER NOT NULL DEFAULT 0 CHECK (is_viewed IN (0, 1)),
  is_dismissed INTEGER NOT NULL DEFAULT 0 CHECK (is_dismissed IN (0, 1))
) STRICT;
CREATE UNIQUE INDEX idx_summaries_beat ON summaries (beat_id);
CREATE INDEX idx_summaries_conversation ON summaries (conversation_id, category);
CREATE INDEX idx_summaries_category ON summaries (category);
CREATE INDEX idx_summaries_unrefined ON summaries (is_title_final) WHERE is_title_final = 0;

CREATE TABLE tool_calls (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  message_id INTEGER NOT NULL REFERENCES messages (id) ON DELETE CASCADE,
  beat_id INTEGER NOT NULL REFERENCES beats (id),
  conversation_id INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  tool_name TEXT NOT NULL,
  display_name TEXT NOT NULL,
  category TEXT NOT NULL
    CHECK (category IN ('search', 'transaction', 'scheduling', 'generation', 'analysis', 'communication', 'system')),
  icon TEXT,
  parameters TEXT CHECK (json_valid(parameters)),
  result TEXT CHECK (json_valid(result)),
  status TEXT NOT NULL
    CHECK (status IN ('pending', 'awaiting-confirmation', 'running', 'success', 'failed', 'cancelled', 'undone')),
  started_at INTEGER NOT NULL,
  completed_at INTEGER,
  duration INTEGER,
  error_code TEXT,
  error_message TEXT,
  user_friendly_message TEXT,
  is_retryable INTEGER CHECK (is_retryable IN (0, 1)),
  requires_permission INTEGER NOT NULL DEFAULT 0 CHECK (requires_permission IN (0, 1)),
  permission_granted INTEGER CHECK (permission_granted IN (0, 1)),
  data_accessed TEXT CHECK (json_valid(data_accessed))
) STRICT;
CREATE INDEX idx_tool_calls_message ON tool_calls (message_id);
CREATE INDEX idx_tool_calls_beat ON tool_calls (beat_id);
CREATE INDEX idx_tool_calls_status ON tool_calls (status);
CREATE INDEX idx_tool_calls_category ON tool_calls (conversation_id, category);

-- One row: where she left off.
CREATE TABLE desk (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  conversation_id INTEGER NOT NULL REFERENCES conversations (id),
  stage INTEGER NOT NULL DEFAULT 1 CHECK (stage IN (1, 2, 3)),
  card_id INTEGER REFERENCES beats (id) ON DELETE SET NULL,
  card_filter TEXT CHECK (card_filter IN ('regular', 'function', 'meta')),
  place_message_id INTEGER REFERENCES messages (id) ON DELETE SET NULL,
  place_offset REAL NOT NULL DEFAULT 0,
  draft TEXT NOT NULL DEFAULT ''
) STRICT;
`
