const KINDS = ['reminders', 'events', 'items', 'contacts', 'notes', 'bills', 'drafts']

export default `
-- A digest of the imported messages up to this conversation's last, so that a second import can pass over them.
ALTER TABLE conversations ADD COLUMN source_key TEXT;
-- While its import is under way.
ALTER TABLE conversations ADD COLUMN is_hidden INTEGER NOT NULL DEFAULT 0 CHECK (is_hidden IN (0, 1));
CREATE UNIQUE INDEX idx_conversations_source ON conversations (source_key) WHERE source_key IS NOT NULL;
CREATE INDEX idx_conversations_hidden ON conversations (is_hidden) WHERE is_hidden = 1;

-- The people who speak in imported transcripts.
CREATE TABLE speakers (
  conversation_id INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  name TEXT NOT NULL COLLATE NOCASE,
  PRIMARY KEY (conversation_id, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX idx_speakers_name ON speakers (name);

-- She has asked that it is never used for an answer again.
ALTER TABLE messages ADD COLUMN is_forgotten INTEGER NOT NULL DEFAULT 0 CHECK (is_forgotten IN (0, 1));
CREATE INDEX idx_messages_timestamp ON messages (timestamp);

ALTER TABLE summaries ADD COLUMN started_at INTEGER NOT NULL DEFAULT 0;
UPDATE summaries SET started_at = (SELECT timestamp FROM beats WHERE beats.id = beat_id);
DROP INDEX idx_summaries_category;
CREATE INDEX idx_summaries_started ON summaries (started_at);
CREATE INDEX idx_summaries_category ON summaries (category, started_at);

-- What the model was told beside one of her messages. Each row goes when its source does.
CREATE TABLE prompt_notes (
  id INTEGER PRIMARY KEY,
  message_id INTEGER NOT NULL REFERENCES messages (id) ON DELETE CASCADE,
  kind TEXT NOT NULL,
  source_message_id INTEGER REFERENCES messages (id) ON DELETE CASCADE,
  thing_id INTEGER,
  -- As she is shown it.
  text TEXT NOT NULL,
  -- As the model was given it.
  line TEXT NOT NULL
) STRICT;
CREATE INDEX idx_prompt_notes_message ON prompt_notes (message_id);
CREATE INDEX idx_prompt_notes_source ON prompt_notes (source_message_id) WHERE source_message_id IS NOT NULL;
CREATE INDEX idx_prompt_notes_thing ON prompt_notes (thing_id) WHERE thing_id IS NOT NULL;
${KINDS.map(
  (kind) => `CREATE TRIGGER ${kind}_deleted AFTER DELETE ON ${kind} BEGIN
  DELETE FROM prompt_notes WHERE thing_id = old.id AND kind = '${kind}';
END;`,
).join('\n')}
UPDATE messages SET metadata = json_remove(metadata, '$.promptNote')
WHERE metadata ->> 'aboutCardId' IS NOT NULL AND metadata ->> 'intent' <> 'chat.letter';

-- What stands in the prompt for the turns before prompt_start. It is written at a compaction, and then left alone.
CREATE TABLE prompt_past (
  beat_id INTEGER PRIMARY KEY REFERENCES beats (id) ON DELETE CASCADE,
  conversation_id INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  line TEXT NOT NULL
) STRICT;
CREATE INDEX idx_prompt_past_conversation ON prompt_past (conversation_id);
`
