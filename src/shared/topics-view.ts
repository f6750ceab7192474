import { z } from 'zod'
import type { Category, Subject } from './vocabulary.ts'

/** The topics that have a name ready in each language. */
export type Theme = Subject | 'tasks' | 'help' | 'brief'

export const TOPICS_PAGE = 12
export const LONGEST_LABEL = 60

export interface Paged<Row> {
  rows: Row[]
  hasMore: boolean
}

export interface TopicView {
  id: number
  label: string
  conversationCount: number
  lastAt: number
}

export interface ConversationView {
  id: number
  topicId: number
  title: string
  summary: string | null
  startedAt: number
  lastAt: number
  messageCount: number
  /** Of its cards. */
  counts: Record<Category, number>
}

export interface ConversationCard {
  firstMessageId: number
  category: Category
  title: string
  startedAt: number
}

export interface TopicsView {
  /** Latest first. */
  all: Paged<TopicView>
  /** Older conversations are still being given their topics. */
  isSorting: boolean
  /** What she talks about most, if she has asked to be told. */
  overview: string | null
  topic: (TopicView & { conversations: Paged<ConversationView>; hasOpenTask: boolean }) | null
  conversation:
    (ConversationView & { cards: Paged<ConversationCard>; related: ConversationView[]; hasOpenTask: boolean }) | null
}

const id = z.int().positive()
const label = z.string().trim().min(1).max(LONGEST_LABEL)
/** With neither id, it is the list of topics. `count` is how many rows of each list are wanted. */
const place = z.object({ topicId: id.optional(), conversationId: id.optional(), count: id })

export type TopicsPlace = z.infer<typeof place>

export const topicCommands = {
  /** Null closes the page. */
  'topics.open': z.object({ place: place.nullable() }),
  'topics.overview': z.object({ isShown: z.boolean() }),
  'topic.rename': z.object({ topicId: id, label }),
  /** Her yes holds only for as many conversations as she was told would go. */
  'topic.delete': z.object({ topicId: id, conversationCount: id }),
  /** To a topic, or to a new one of that name. */
  'conversation.move': z.object({ conversationId: id, to: z.union([id, label]) }),
  'conversation.delete': z.object({ conversationId: id }),
}
