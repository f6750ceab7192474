export default `
CREATE TABLE preferences (
  kind TEXT PRIMARY KEY,
  value TEXT NOT NULL CHECK (json_valid(value)),
  -- The message that it was picked up from. Null if she set it herself.
  source_message_id INTEGER REFERENCES messages (id) ON DELETE CASCADE
) STRICT;
CREATE TRIGGER preference_forgotten AFTER UPDATE OF is_forgotten ON messages WHEN new.is_forgotten BEGIN
  DELETE FROM preferences WHERE source_message_id = new.id;
END;
`
