import { z } from 'zod'
import type { MessageView } from './view-state.ts'

export type Excerpt = Pick<MessageView, 'id' | 'role' | 'speaker' | 'sentAt' | 'language' | 'text'>

/** All that will go if she deletes a message. */
export interface DeletionView {
  /** The one that she asked about. */
  messageId: number
  messages: Excerpt[]
  /** Other replies that repeat them, and will be emptied. */
  echoes: Excerpt[]
  hasOpenTask: boolean
  /** She has said yes to another list than this, so nothing was deleted. */
  hasChanged: boolean
}

const id = z.int().positive()

export const deletionCommands = {
  /** Null takes the question away. */
  'deletion.ask': z.object({ messageId: id.nullable() }),
  'deletion.confirm': z.object({ messageId: id }),
}
