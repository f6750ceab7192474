import type { Theme } from '../../shared/topics-view.ts'
import type { Database } from './database.ts'
import { packVector, unpackVector } from './vector-blobs.ts'

export type TopicName = { theme: Theme; label: string | null } | { theme: null; label: string }

export type Topic = TopicName & { id: number; conversationCount: number; lastAt: number }

/** What a conversation is mostly about. It has no vector where the embedding model cannot read its language. */
export interface Gist {
  stems: string[]
  vector: Float32Array | null
}

export interface Member extends Gist {
  conversationId: number
  topicId: number
  isPinned: boolean
}

type MemberRow = Pick<Member, 'conversationId' | 'topicId'> & {
  isPinned: number
  stems: string
  embedding: Buffer | null
}

const TOPIC = `SELECT id, theme, label, last_at AS lastAt,
  (SELECT count(*) FROM topic_members WHERE topic_id = topics.id) AS conversationCount FROM topics`
const MEMBER = 'SELECT conversation_id AS conversationId, topic_id AS topicId, is_pinned AS isPinned, stems, embedding'
const LATEST_TOPICS = 'ORDER BY topics.last_at DESC, topics.id DESC LIMIT ?'

function memberOf({ isPinned, stems, embedding, ...ids }: MemberRow): Member {
  const vector = embedding && unpackVector(embedding)
  return { ...ids, isPinned: isPinned === 1, stems: stems ? stems.split(' ') : [], vector }
}

export function topicQueries(db: Database) {
  const byId = db.prepare<[number], Topic>(`${TOPIC} WHERE id = ?`)
  const latest = db.prepare<[number], Topic>(`${TOPIC} ${LATEST_TOPICS}`)
  const largest = db.prepare<[number], Topic>(
    `${TOPIC} WHERE id IN (SELECT topic_id FROM topic_members WHERE topic_id > 0 GROUP BY topic_id HAVING count(*) > 1)
     ORDER BY conversationCount DESC, id LIMIT ?`,
  )
  const named = db.prepare<[TopicName], number>('SELECT id FROM topics WHERE theme = @theme OR label = @label').pluck()
  const insert = db.prepare<[TopicName]>('INSERT INTO topics (theme, label) VALUES (@theme, @label)')
  const rename = db.prepare<[string, number]>('UPDATE topics SET label = ? WHERE id = ?')
  const pinAll = db.prepare<[number]>('UPDATE topic_members SET is_pinned = 1 WHERE topic_id = ?')
  const member = db.prepare<[number], MemberRow>(`${MEMBER} FROM topic_members WHERE conversation_id = ?`)
  const members = db.prepare<[number, number], MemberRow>(
    `${MEMBER} FROM topic_members WHERE topic_id = ? ORDER BY last_at DESC, conversation_id DESC LIMIT ?`,
  )
  const examples = db.prepare<[number], MemberRow>(
    `${MEMBER} FROM topics CROSS JOIN topic_members ON conversation_id IN (
       SELECT conversation_id FROM topic_members WHERE topic_id = topics.id ORDER BY last_at DESC LIMIT 3)
     ${LATEST_TOPICS}`,
  )
  const place = db.prepare<[object]>(
    `INSERT INTO topic_members (conversation_id, topic_id, is_pinned, last_at, stems, embedding)
     SELECT conversation_id, @topicId, @isPinned, timestamp, @stems, @embedding FROM messages
     WHERE conversation_id = @conversationId ORDER BY position DESC LIMIT 1
     ON CONFLICT (conversation_id) DO UPDATE SET topic_id = excluded.topic_id, is_pinned = excluded.is_pinned,
       last_at = excluded.last_at, stems = excluded.stems, embedding = excluded.embedding`,
  )
  const redate = db.prepare<[number]>(
    'UPDATE topics SET last_at = (SELECT max(last_at) FROM topic_members WHERE topic_id = topics.id) WHERE id = ?',
  )
  const unsorted = db
    .prepare<[number], number>(
      'SELECT id FROM conversations WHERE is_sorted = 0 AND is_hidden = 0 ORDER BY created_at DESC LIMIT ?',
    )
    .pluck()
  const markSorted = db.prepare<[number]>('UPDATE conversations SET is_sorted = 1 WHERE id = ?')
  const showsOverview = db.prepare<[], number>('SELECT shows_overview FROM desk').pluck()
  const showOverview = db.prepare<[number]>('UPDATE desk SET shows_overview = ?')

  return {
    get: (id: number) => byId.get(id),
    latest: (count: number) => latest.all(count),
    /** Of those with more than one conversation. */
    largest: (count: number) => largest.all(count),
    /** The topic of that name, which is made if there is none. */
    named: (name: TopicName) => named.get(name) ?? Number(insert.run(name).lastInsertRowid),
    rename: db.transaction((id: number, label: string) => {
      rename.run(label, id)
      pinAll.run(id)
    }),
    /** A name of Linden's own choosing, which pins nothing. */
    relabel: (id: number, label: string) => void rename.run(label, id),
    member(conversationId: number): Member | undefined {
      const row = member.get(conversationId)
      return row && memberOf(row)
    },
    /** Latest first. */
    members: (topicId: number, count = -1) => members.all(topicId, count).map(memberOf),
    /** The last few conversations of each of the latest topics. */
    examples: (count: number) => examples.all(count).map(memberOf),
    /** A topic that this leaves empty goes. */
    place({ stems, vector, isPinned, ...ids }: Member): void {
      place.run({ ...ids, isPinned: Number(isPinned), stems: stems.join(' '), embedding: vector && packVector(vector) })
      redate.run(ids.topicId)
    },
    /** Those that are new or have grown, latest first. */
    unsorted: (count: number) => unsorted.all(count),
    markSorted: (conversationId: number) => void markSorted.run(conversationId),
    showsOverview: () => showsOverview.get() === 1,
    showOverview: (isShown: boolean) => void showOverview.run(Number(isShown)),
  }
}
