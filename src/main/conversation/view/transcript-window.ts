import type { Place, Transcript } from '../../../shared/view-state.ts'
import type { Beat } from '../../storage/beats.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'

const PAGE = 30
const MOST_ROWS = 3 * PAGE

type Stretch = Pick<Beat, 'conversationId' | 'startIndex' | 'endIndex'>

export type TranscriptWindow = ReturnType<typeof createTranscriptWindow>

/** Which messages of the conversation, or of the open card, the window holds: never more than a few pages. */
export function createTranscriptWindow(store: Store) {
  /** Rows are counted within what is being shown. Without a last row, the window takes in new messages. */
  let range: { first: number; last: number | null } = { first: 0, last: null }
  let scroll: Transcript['scroll'] = { serial: 0, place: null, isMarked: false }

  function stretches(): Stretch[] {
    const { conversationId, cardId } = store.desk.read()
    if (cardId !== null) return store.beats.ofCard(cardId)
    return [{ conversationId, startIndex: 0, endIndex: store.messages.count(conversationId) - 1 }]
  }

  const lengthOf = (all: Stretch[]) => all.reduce((sum, { startIndex, endIndex }) => sum + endIndex - startIndex + 1, 0)

  function rowOf(messageId: number): number | null {
    const message = store.messages.get(messageId)
    const position = message?.position ?? -1
    const all = stretches()
    const index = all.findIndex(
      (stretch) =>
        stretch.conversationId === message?.conversationId &&
        stretch.startIndex <= position &&
        position <= stretch.endIndex,
    )
    const stretch = all[index]
    return stretch ? lengthOf(all.slice(0, index)) + position - stretch.startIndex : null
  }

  function span(first: number, last: number): void {
    range = { first: Math.max(0, first), last: last >= lengthOf(stretches()) - 1 ? null : last }
  }

  function remember(place: Place | null): void {
    store.desk.change({ placeMessageId: place?.messageId ?? null, placeOffset: place?.offset ?? 0 })
    scroll = { ...scroll, place }
  }

  /** Moves to a place, or to the end. */
  function goTo(place: Place | null, isMarked = false): void {
    const row = place && rowOf(place.messageId)
    const centre = row ?? lengthOf(stretches())
    span(centre - PAGE, centre + PAGE)
    remember(row === null ? null : place)
    scroll = { ...scroll, serial: scroll.serial + 1, isMarked }
  }

  const { placeMessageId: messageId, placeOffset: offset } = store.desk.read()
  goTo(messageId === null ? null : { messageId, offset })

  return {
    goTo,
    holds: (id: number) => rowOf(id) !== null,
    /** Records where she has scrolled to herself. */
    remember(place: Place | null): void {
      remember(place && rowOf(place.messageId) !== null ? place : null)
      scroll = { ...scroll, isMarked: false }
    },
    page(direction: 'earlier' | 'later'): void {
      const last = range.last ?? lengthOf(stretches()) - 1
      if (direction === 'earlier')
        span(range.first - PAGE, Math.min(last, Math.max(0, range.first - PAGE) + MOST_ROWS - 1))
      else span(Math.max(range.first, last + PAGE - MOST_ROWS + 1), last + PAGE)
    },
    read(): Pick<Transcript, 'hasEarlier' | 'hasLater' | 'scroll'> & { messages: PlacedMessage[] } {
      const all = stretches()
      const length = lengthOf(all)
      if (range.last === null && length - range.first > MOST_ROWS + PAGE) {
        // A reader who has scrolled up keeps her rows; otherwise the oldest go.
        range = scroll.place
          ? { ...range, last: range.first + MOST_ROWS + PAGE - 1 }
          : { first: length - MOST_ROWS, last: null }
      }
      const last = range.last ?? length - 1
      const messages = all.flatMap(({ conversationId, startIndex, endIndex }, index) => {
        const shift = startIndex - lengthOf(all.slice(0, index))
        return store.messages.between(
          conversationId,
          Math.max(startIndex, range.first + shift),
          Math.min(endIndex, last + shift),
        )
      })
      return { messages, hasEarlier: range.first > 0, hasLater: last < length - 1, scroll }
    },
  }
}
