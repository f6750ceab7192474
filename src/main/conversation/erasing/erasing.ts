import { deletionMessages } from '../../../shared/messages/deletion.ts'
import { cardIdOf } from '../../storage/beats.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import { keepingTopicsTrue } from '../../summaries/topics/erasing.ts'
import type { Core } from '../core.ts'
import { echoesOf } from './echoes.ts'
import { forgetAll } from './forgetting.ts'
import type { Turns } from '../turn/turns.ts'
import type { View } from '../view/view.ts'

const RETRY_MS = 500

export type Eraser = ReturnType<typeof createEraser>

/** Deletes messages and conversations with all that was derived from them, and leaves no byte of them in the folder. */
export function createEraser(core: Core, { turns, view }: { turns: Turns; view: View }) {
  const { store, tracker, finder, clock } = core
  let cancelRetry: (() => void) | undefined

  /** A search or a backup that is under way still reads the old pages, so the log is emptied when it has finished. */
  function emptyLog(): void {
    cancelRetry?.()
    try {
      if (!store.erasure.emptyLog()) cancelRetry = clock.after(RETRY_MS, emptyLog)
    } catch (error) {
      core.report(error)
    }
  }

  /** `remove` takes the `doomed` messages away. This sees to what is left of them elsewhere. */
  function erase(doomed: PlacedMessage[], remove: () => void): void {
    stopRepliesThatKnow(doomed)
    const { repeating, given } = echoesOf(store, doomed)
    store.transaction(() =>
      keepingTopicsTrue(store, [...doomed, ...repeating], () => {
        repeating.forEach(empty)
        forgetAll(core, [...new Set([...repeating, ...given].map(({ id }) => id))])
        remove()
      }),
    )
    finder.dropWords().catch(core.report)
    emptyLog()
  }

  function stopRepliesThatKnow(doomed: PlacedMessage[]): void {
    const [reply] = store.messages.inState('writing')
    if (!reply) return
    const isKnownTo = ({ id, conversationId }: PlacedMessage) =>
      id === reply.id ||
      (!reply.metadata.parts &&
        (conversationId === reply.conversationId || store.promptMemory.repliesFrom(id).includes(reply.id)))
    if (doomed.some(isKnownTo)) turns.stop()
  }

  /** The reply keeps its place, so that her own message before it can stay. A task keeps its Undo and its card. */
  function empty({ id, language, beatId, metadata: { parts, taskStatus, title } }: PlacedMessage): void {
    const metadata = { author: 'code' as const, isEmptied: true, parts, taskStatus, title }
    store.messages.rewrite({ id, state: 'done', content: deletionMessages[language].emptied, metadata })
    store.vectors.remove(id)
    cardsOf([beatId]).forEach(store.erasure.unquoteCard)
  }

  const cardsOf = (beatIds: (number | null)[]) =>
    new Set(beatIds.flatMap((id) => store.beats.get(id ?? 0) ?? []).map(cardIdOf))

  function removeMessages(doomed: PlacedMessage[]): void {
    const cardIds = cardsOf(doomed.map(({ beatId }) => beatId))
    const beatIds = [...cardIds].flatMap(store.beats.ofCard).map(({ id }) => id)
    const { conversationId: inHand } = store.desk.read()
    store.messages.moveQueued(inHand)
    cardIds.forEach(store.erasure.unquoteCard)
    cardIds.forEach(store.cards.reopenTitle)

    for (const [conversationId, messages] of Map.groupBy(doomed, (message) => message.conversationId)) {
      const positions = messages.map(({ position }) => position)
      store.erasure.removeMessages(conversationId, positions)
      if (conversationId !== inHand && store.messages.count(conversationId) === 0)
        store.conversations.remove([conversationId])
      else tracker.mend(conversationId, beatIds)
    }
  }

  /** Where she is reading, or if that goes, the first message after it that stays. */
  function placeAfter(doomed: PlacedMessage[]) {
    const { place } = view.state().transcript.scroll
    const { order } = view.state().transcript
    if (!place) return null
    const messageId = order.slice(order.indexOf(place.messageId)).find((id) => doomed.every((one) => one.id !== id))
    return messageId ? { messageId, offset: messageId === place.messageId ? place.offset : 0 } : null
  }

  return {
    messages(doomed: PlacedMessage[]): void {
      const place = placeAfter(doomed)
      erase(doomed, () => removeMessages(doomed))
      view.window.goTo(place)
    },

    /** She is left with a conversation to write in. */
    conversations(ids: number[]): void {
      const { conversationId: inHand, cardId } = store.desk.read()
      const isInView = ids.includes(store.beats.get(cardId ?? 0)?.conversationId ?? inHand)
      const doomed = ids.flatMap((id) => store.messages.between(id, 0, Infinity))
      erase(doomed, () => {
        if (ids.includes(inHand)) store.desk.change({ conversationId: store.conversations.add(clock.now()) })
        // A waiting message is shown in the conversation in hand, whichever it was sent from.
        else store.messages.moveQueued(inHand)
        store.conversations.remove(ids)
      })
      if (isInView) view.window.goTo(null)
    },

    /** For what a crash left in the log. */
    recover: emptyLog,
    close: () => cancelRetry?.(),
  }
}
