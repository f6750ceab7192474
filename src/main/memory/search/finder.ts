import type { FoundView, Marked } from '../../../shared/memory-view.ts'
import { openForReading, type DatabaseFile } from '../../storage/database.ts'
import type { Message } from '../../storage/messages.ts'
import { searchIndexQueries } from '../../storage/search-index.ts'
import { thingQueries } from '../../storage/things.ts'
import type { RecallRequest } from '../quotes.ts'
import { recalled, type Recall } from '../recall.ts'
import { excerptOf, marked } from './excerpt.ts'
import type { Query } from './query.ts'
import { rankMessages, type Ranked } from './ranking.ts'
import { findThings } from './saved-things.ts'
import { createTermFinder } from './terms.ts'

export interface Sought {
  query: Query
  vector: Float32Array | null
  now: number
  /** The id of the message that is asking, so that it finds neither itself nor its reply. */
  before: number
}

export interface Found extends Pick<FoundView, 'things'> {
  messages: { message: Message; excerpt: Marked }[]
}

export type Finder = ReturnType<typeof openFinder>

/** Less than any of these, and a message is not shown even where nothing is better. */
const ENOUGH = { own: 0.25, nearby: 0.4, similarity: 0.35, ofThing: 0.35 }
const MOST_THINGS = 5
/** In a query this short she is after the words themselves, not an answer that stands beside them. */
const KEYWORDS = 3

/** Search and recall, on a connection of their own. */
export function openFinder(file: DatabaseFile) {
  const db = openForReading(file)
  const index = searchIndexQueries(db)
  const shelves = thingQueries(db)
  const { termsOf, prepare, dropWords } = createTermFinder(index)

  function look({ query, vector, now, before }: Sought) {
    const lastId = index.lastId(before)
    const terms = termsOf(query, lastId)
    const things = findThings(shelves, terms, { language: query.language, now }, MOST_THINGS)
    return {
      query,
      terms,
      things,
      ranked: rankMessages(index, query, terms, vector, lastId),
      messageOf: (id: number) => (id <= lastId ? index.message(id) : undefined),
      termsOf: (words: string[]) => termsOf({ ...query, words: [...new Set(words)] }, lastId),
    }
  }

  return {
    prepare,
    dropWords,
    search: db.transaction((sought: Sought, limit: number): Found => {
      const { terms, things, ranked } = look(sought)
      return {
        things: things
          .filter(({ coverage }) => coverage >= ENOUGH.ofThing)
          .map(({ kind, id, text }) => ({ kind, id, text: marked(text, terms) })),
        messages: ranked
          .filter((one) => isWorthShowing(one, sought.query))
          .slice(0, limit)
          .map(({ message }) => ({
            message,
            excerpt: marked(excerptOf(message.content, terms, message.language), terms),
          })),
      }
    }),
    recall: db.transaction((sought: Sought, request: RecallRequest): Recall => recalled(look(sought), request)),
    close: () => void db.close(),
  }
}

function isWorthShowing(
  { message: { timestamp }, own, nearby, similarity }: Ranked,
  { words, period, language }: Query,
): boolean {
  return (
    own >= ENOUGH.own ||
    (language === 'en' && similarity >= ENOUGH.similarity) ||
    (words.length > KEYWORDS && nearby >= ENOUGH.nearby) ||
    (period !== null && timestamp >= period.from && timestamp < period.until)
  )
}
