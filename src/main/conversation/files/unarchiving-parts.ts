import type { ArchivedMessage, ArchivedPart } from '../../exchange/archive/format.ts'
import { cardIdOf } from '../../storage/beats.ts'
import { summariseConversation } from '../../summaries/keeping.ts'
import type { Core } from '../core.ts'

const PLAIN_TALK: ArchivedPart = { category: 'regular', intent: null }

/** Indices are the export's. */
interface Stretch {
  conversationId: number
  /** Of the message that the stored conversation begins with. */
  offset: number
  /** Of the first message that has no beat. */
  first: number
}

/** The steps that give stored messages their beats. These are not judged again, so what was private stays so. */
export function partSteps(
  { store, tracker }: Core,
  messages: ArchivedMessage[],
  { conversationId, offset, first }: Stretch,
): (() => void)[] {
  const starts = [...messages.keys()].filter((index) => index === first || (index > first && messages[index]?.opens))
  const opening = messages.slice(0, first + 1).findLast(({ opens }) => opens)?.opens ?? PLAIN_TALK
  const held = store.beats.covering(conversationId, 0, Infinity)
  const beatIds = new Map<number | undefined, number>(held.map(({ id, startIndex }) => [startIndex + offset, id]))

  function addPart(start: number, end: number): void {
    const opens = messages[start]?.opens
    const continued = opens ? undefined : held.at(-1)
    const { category, intent, resumes, within } = opens ?? opening
    const [startIndex, endIndex] = [start - offset, end - offset - 1]
    if (continued) store.cards.reopenTitle(continued.id)
    const outline = continued ?? {
      ...{ id: null, conversationId, category, startIndex, metadata: { intent, confidence: 1 } },
      ...{ resumesId: beatIds.get(resumes) ?? null, parentId: beatIds.get(within) ?? null },
    }
    const beat = tracker.finish({ ...outline, endIndex })
    beatIds.set(start, beat.id)
    // Nothing waits for her answer here, so no card may say that it does.
    store.cards.dismiss(cardIdOf(beat))
    const [message] = opens?.isCorrected ? store.messages.between(conversationId, startIndex, startIndex) : []
    if (message) store.corrections.save(message.id, category)
  }

  return [
    ...starts.map((start, index) => () => addPart(start, starts[index + 1] ?? messages.length)),
    () => summariseConversation(store, conversationId),
  ]
}
