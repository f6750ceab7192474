import type { Core } from './core.ts'
import { forgetRepliesFrom } from './forgetting.ts'
import type { Turns } from './turns.ts'
import type { View } from './view.ts'

/** Deletes conversations with all that was derived from them, and leaves her with one to write in. */
export function eraseConversations(core: Core, { turns, view }: { turns: Turns; view: View }, ids: number[]): void {
  const { store, clock } = core
  const { conversationId: inHand, cardId } = store.desk.read()
  const isInHand = ids.includes(inHand)
  const isInView = ids.includes(store.beats.get(cardId ?? 0)?.conversationId ?? inHand)
  if (store.messages.inState('writing').some(({ conversationId }) => ids.includes(conversationId))) turns.stop()

  store.transaction(() => {
    if (isInHand) store.desk.change({ conversationId: store.conversations.add(clock.now()) })
    // A waiting message is shown in the conversation in hand, whichever it was sent from.
    else store.messages.moveQueued(inHand)
    forgetRepliesFrom(core, ids)
    store.conversations.remove(ids)
  })
  if (isInView) view.window.goTo(null)
  store.emptyLog()
}
