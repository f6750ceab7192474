import type { Store } from '../storage/store.ts'
import { instantLevels } from './beat-levels.ts'
import { instantOverview } from './conversation-levels.ts'
import { cardSource, conversationSource, hashOf } from './sources.ts'

/** Stores a card's instant L1 and L2, unless what is stored was made from the same words. */
export function summariseCard(store: Store, cardId: number): void {
  const source = cardSource(store, cardId)
  if (!source) return
  const sourceHash = hashOf([source])
  if (store.cards.summaryOf(cardId)?.sourceHash === sourceHash) return
  const levels = source.utterances.length > 0 ? instantLevels(source) : { l1: null, l2: null }
  store.cards.summarise(cardId, { ...levels, sourceHash })
}

/** The same for a conversation's L3 and L4. */
export function summariseConversation(store: Store, conversationId: number): void {
  const beats = conversationSource(store, conversationId)
  if (beats.length === 0) return store.conversationSummaries.remove(conversationId)
  const sourceHash = hashOf(beats)
  if (store.conversationSummaries.get(conversationId)?.sourceHash === sourceHash) return
  store.conversationSummaries.save(conversationId, { ...instantOverview(beats), sourceHash })
}
