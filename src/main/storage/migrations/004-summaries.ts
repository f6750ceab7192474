/** A source hash is a digest of what a summary was made from. A summary is made again only when that changes. */
export default `
ALTER TABLE summaries ADD COLUMN source_hash TEXT NOT NULL DEFAULT '';
-- The model has had its turn at this source, or is not to have one.
ALTER TABLE summaries ADD COLUMN is_refined INTEGER NOT NULL DEFAULT 0 CHECK (is_refined IN (0, 1));

CREATE TABLE conversation_summaries (
  conversation_id INTEGER PRIMARY KEY REFERENCES conversations (id) ON DELETE CASCADE,
  source_hash TEXT NOT NULL,
  l3 TEXT NOT NULL,
  l4 TEXT NOT NULL,
  is_refined INTEGER NOT NULL DEFAULT 0 CHECK (is_refined IN (0, 1))
) STRICT;
`
