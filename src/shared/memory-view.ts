import { z } from 'zod'
import type { PageKind } from './things-view.ts'
import type { Role } from './vocabulary.ts'

/** A text in pieces, of which every second one is a word that was searched for. */
export type Marked = string[]

export interface FoundView {
  query: string
  things: { kind: PageKind; id: number; text: Marked }[]
  /** Best first. */
  messages: { id: number; role: Role; speaker: string | null; sentAt: number; text: Marked }[]
  hasMore: boolean
  hasFailed: boolean
}

/** Something that was put before the model, or quoted, for one answer. */
export interface SourceView {
  kind: 'message' | 'card' | 'task' | PageKind
  text: string
  /** Where it was said. Null for a saved thing. */
  messageId: number | null
}

export interface ExplanationView {
  replyId: number
  author: 'model' | 'tool' | 'code' | 'imported'
  sources: SourceView[]
}

const id = z.int().positive()

export const memoryCommands = {
  /** The results come in the view state. An empty query clears them. */
  'search.run': z.object({ query: z.string() }),
  'search.more': z.object({}),
  'reply.explain': z.object({ replyId: id.nullable() }),
  /** It stays in the conversation, but is never used for an answer again. */
  'message.forget': z.object({ messageId: id }),
}
