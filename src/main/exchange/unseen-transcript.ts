import { hash } from 'node:crypto'
import type { Message } from '../storage/messages.ts'
import type { Store } from '../storage/store.ts'
import { overlapsOf, type Overlap } from './overlap.ts'
import type { Transcript } from './transcript.ts'

type Line = Transcript['messages'][number]

export interface UnseenPart {
  messages: Line[]
  sourceKey: string
  /** The conversation here that they continue. */
  grown?: Overlap
}

/**
 * Each message has a key made from all before it, and a conversation keeps the last of those it came with. So a
 * transcript that has grown is known by an earlier key. `previewed` holds the keys of what a preview would have stored.
 */
export function unseenPart(store: Store, { id, messages: all }: Transcript, previewed: Set<string>): UnseenPart {
  const messages = all.filter(({ role, content }) => (role === 'user' || role === 'assistant') && content.trim())
  let sourceKey = String(id ?? '')
  const keys = messages.map(
    ({ role, content, timestamp }) =>
      (sourceKey = hash('sha256', JSON.stringify([sourceKey, role, content, timestamp]))),
  )
  const holders = keys.map(store.conversations.withSource)
  const known = keys.findLastIndex((key, index) => holders[index] !== undefined || previewed.has(key)) + 1
  if (known === messages.length) return { messages: [], sourceKey }

  const candidates = [...holders.filter((holder) => holder !== undefined), ...openedAlike(store, messages[0])]
  const [overlap] = overlapsOf(store, candidates, messages, isSame)
  const shared = overlap?.messageIds.length ?? 0
  const grown = overlap?.isWhole && shared >= known ? overlap : undefined
  return { messages: messages.slice(Math.max(known, shared)), sourceKey, grown }
}

/** Finds a longer or an edited version, which has no key in common. Words alone would not do, as many open with "Hello". */
function openedAlike(store: Store, first: Line | undefined): number[] {
  if (!first?.timestamp || (first.id ?? null) === null) return []
  return store.archiving
    .alike(first.timestamp, null)
    .filter((id) => store.messages.between(id, 0, 0)[0]?.metadata.sourceId === first.id)
}

function isSame(held: Message, { role, content, timestamp }: Line): boolean {
  return (
    held.role === role && held.content === content.toWellFormed() && (timestamp ?? held.timestamp) === held.timestamp
  )
}
