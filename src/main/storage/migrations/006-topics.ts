/** A topic goes with its last conversation. */
const TIDY_TOPIC = `
  DELETE FROM topics WHERE id = old.topic_id AND NOT EXISTS (SELECT 1 FROM topic_members WHERE topic_id = old.topic_id);
  UPDATE topics SET last_at = (SELECT max(last_at) FROM topic_members WHERE topic_id = topics.id) WHERE id = old.topic_id;`

export default `
CREATE TABLE topics (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- For a topic that Linden has a name ready for, in each language. A label of hers goes before that name.
  theme TEXT UNIQUE,
  label TEXT COLLATE NOCASE,
  -- That of its latest conversation.
  last_at INTEGER NOT NULL DEFAULT 0,
  CHECK (theme IS NOT NULL OR label IS NOT NULL)
) STRICT;
CREATE INDEX idx_topics_last ON topics (last_at);
CREATE INDEX idx_topics_label ON topics (label);

CREATE TABLE topic_members (
  conversation_id INTEGER PRIMARY KEY REFERENCES conversations (id) ON DELETE CASCADE,
  topic_id INTEGER NOT NULL REFERENCES topics (id),
  -- She has moved it or named its topic, so it stays where it is.
  is_pinned INTEGER NOT NULL DEFAULT 0 CHECK (is_pinned IN (0, 1)),
  last_at INTEGER NOT NULL,
  -- What it is mostly about.
  stems TEXT NOT NULL,
  embedding BLOB
) STRICT;
CREATE INDEX idx_topic_members_topic ON topic_members (topic_id, last_at);

ALTER TABLE conversations ADD COLUMN is_sorted INTEGER NOT NULL DEFAULT 0 CHECK (is_sorted IN (0, 1));
CREATE INDEX idx_conversations_unsorted ON conversations (is_sorted, is_hidden, created_at);
CREATE TRIGGER beats_begun AFTER INSERT ON beats BEGIN
  UPDATE conversations SET is_sorted = 0 WHERE id = new.conversation_id AND is_sorted;
END;
CREATE TRIGGER beats_grown AFTER UPDATE OF end_index ON beats WHEN old.end_index <> new.end_index BEGIN
  UPDATE conversations SET is_sorted = 0 WHERE id = new.conversation_id AND is_sorted;
END;

CREATE TRIGGER topic_members_moved AFTER UPDATE OF topic_id ON topic_members BEGIN ${TIDY_TOPIC} END;
CREATE TRIGGER topic_members_deleted AFTER DELETE ON topic_members BEGIN ${TIDY_TOPIC} END;

ALTER TABLE desk ADD COLUMN shows_overview INTEGER NOT NULL DEFAULT 0 CHECK (shows_overview IN (0, 1));
`
