import type { Occasion } from '../../../shared/messages/tools/message.ts'
import type { Content } from './content.ts'
import type { Recipient } from './recipient.ts'

/** A message that she is having written. */
export interface Writing {
  verb: 'add' | 'outside'
  to: Recipient | null
  /** The saved contacts that `to` may be. */
  contactIds: number[]
  occasion: Occasion | null
  content: Content | null
}

/** Something to be done with a saved message. */
export interface Handling {
  verb: 'read' | 'change' | 'remove'
  request: string
  /** The saved messages that she may mean. */
  ids: number[]
  wantsAll: boolean
  /** Whom she says that it is to. */
  name: string | null
}

export type MessageDraft = Writing | Handling
