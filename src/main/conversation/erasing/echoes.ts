import { stemsOf } from '../../language/cues.ts'
import { memoised } from '../../language/memoised.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'

export interface Echoes {
  /** Replies that say again what is going, oldest first. */
  repeating: PlacedMessage[]
  /** Replies that were given from it, whatever their words. */
  given: PlacedMessage[]
}

const stemsIn = ({ content, language }: PlacedMessage) => new Set(stemsOf(content, language))

/**
 * The replies that stay behind and could know of the `doomed` messages: they were given from one, or came later in a
 * conversation where it had been said. One repeats it if it has a word from it that she says nowhere else there.
 */
export function echoesOf(store: Store, doomed: PlacedMessage[]): Echoes {
  const doomedIds = new Set(doomed.map(({ id }) => id))
  const stays = ({ id }: PlacedMessage) => !doomedIds.has(id)
  const restOf = memoised((conversationId: number) => {
    const rest = store.messages.between(conversationId, 0, Infinity).filter(stays)
    const hers = rest.filter(({ role }) => role === 'user').flatMap((message) => [...stemsIn(message)])
    return { replies: rest.filter(isChatReply), hers: new Set(hers) }
  })
  const later = ({ conversationId, position }: PlacedMessage) =>
    restOf(conversationId).replies.filter((reply) => reply.position > position)
  const givenFrom = ({ id }: PlacedMessage) =>
    store.promptMemory
      .repliesFrom(id)
      .map((replyId) => store.messages.get(replyId) as PlacedMessage)
      .filter(stays)

  const repeating = new Map<number, PlacedMessage>()
  const given = new Map<number, PlacedMessage>()
  for (const source of doomed) {
    // A reply's own wording is not hers to hide, unless it was quoted.
    const isHers = source.role === 'user'
    const ownStems = memoised((conversationId: number) => stemsIn(source).difference(restOf(conversationId).hers))
    const carriers = new Map([[source.id, source]])
    // A map's iterator takes in what is added on the way.
    for (const carrier of carriers.values()) {
      const quoting = givenFrom(carrier)
      for (const reply of quoting) given.set(reply.id, reply)
      // Forgetting cuts the links to the replies that were given from a message, and marks them instead.
      const isUnlinked = carrier === source && isHers && source.isForgotten
      const unlinked = isUnlinked ? store.erasure.forgottenRepliesAfter(source.id).filter(isChatReply) : []
      const following = isHers || carrier !== source ? later(carrier) : []
      for (const reply of [...quoting, ...unlinked.filter(stays), ...following]) {
        if (carriers.has(reply.id)) continue
        const showsIt = reply.metadata.isFromMemory && quoting.includes(reply)
        if (!showsIt && ownStems(reply.conversationId).isDisjointFrom(stemsIn(reply))) continue
        carriers.set(reply.id, reply)
        repeating.set(reply.id, reply)
      }
    }
  }
  return {
    repeating: [...repeating.values()].sort((first, second) => first.id - second.id),
    given: [...given.values()],
  }
}

/** Help, warnings and receipts have fixed words, which may be hers by chance. What was imported is left as it came. */
function isChatReply({ category, metadata }: PlacedMessage): boolean {
  const { author, safety, parts, isEmptied } = metadata
  return author === 'model' || (author === 'code' && category === 'regular' && !safety && !parts && !isEmptied)
}
