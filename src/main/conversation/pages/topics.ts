import type { Paged, topicCommands, TopicsPlace, TopicsView, TopicView } from '../../../shared/topics-view.ts'
import type { Topic } from '../../storage/topics.ts'
import { labelOf, overviewOf } from '../../summaries/topics/labels.ts'
import { relatedTo, sortConversation } from '../../summaries/topics/sorting.ts'
import { found, RefusedError, type Core } from '../core.ts'
import type { Handlers } from '../handlers.ts'

/** Conversations sorted before her commands are let in again. */
const SLICE = 4
/** Enough for the overview, when the topics that it passes over are among them. */
const LARGEST = 6

interface Parts {
  onChange: () => void
  erase: (conversationIds: number[]) => void
}

/**
 * The Topics page. Conversations are sorted only while it is open, when their titles have had the longest to be
 * refined, and latest first, so that new topics arrive below those that she can already see.
 */
export function createTopics({ store, settings, clock, report }: Core, { onChange, erase }: Parts) {
  let place: TopicsPlace | null = null
  let relatedIds: number[] = []
  let cancelSlice: (() => void) | undefined

  function sortSlice(): void {
    store.transaction(() => store.topics.unsorted(SLICE).forEach((id) => sortConversation(store, id)))
  }

  function sortSoon(): void {
    cancelSlice ??= clock.after(0, () => {
      try {
        sortSlice()
        cancelSlice = undefined
        onChange()
      } catch (error) {
        // It is not tried again until the page is next opened.
        report(error)
      }
    })
  }

  function close(): void {
    cancelSlice?.()
    cancelSlice = undefined
    place = null
  }

  function paged<Row>(read: (count: number) => Row[]): Paged<Row> {
    const count = place?.count ?? 0
    const rows = read(count + 1)
    return { rows: rows.slice(0, count), hasMore: rows.length > count }
  }

  function topicView(topic: Topic): TopicView {
    const { id, conversationCount, lastAt } = topic
    return { id, label: labelOf(topic, settings.read().language), conversationCount, lastAt }
  }

  const outlinesOf = (ids: number[]) => ids.flatMap((id) => store.outlines.get(id) ?? [])
  const idsIn = (topicId: number, count?: number) =>
    store.topics.members(topicId, count).map(({ conversationId }) => conversationId)

  function view(): TopicsView | null {
    if (!place) return null
    const unsorted = store.topics.unsorted(SLICE + 1).length
    if (unsorted > 0) sortSoon()
    const conversation = store.outlines.get(place.conversationId ?? 0)
    const topic = store.topics.get(conversation?.topicId ?? place.topicId ?? 0)
    const waiting = store.pendingTasks.open().map(({ messageId }) => store.messages.get(messageId)?.conversationId ?? 0)

    return {
      all: paged((count) => store.topics.latest(count).map(topicView)),
      isSorting: unsorted > SLICE,
      overview: store.topics.showsOverview()
        ? overviewOf(store.topics.largest(LARGEST), settings.read().language)
        : null,
      topic: topic
        ? {
            ...topicView(topic),
            conversations: paged((count) => (conversation ? [] : outlinesOf(idsIn(topic.id, count)))),
            hasOpenTask: waiting.some((id) => store.topics.member(id)?.topicId === topic.id),
          }
        : null,
      conversation: conversation
        ? {
            ...conversation,
            cards: paged((count) => store.outlines.cards(conversation.id, count)),
            related: outlinesOf(relatedIds),
            hasOpenTask: waiting.includes(conversation.id),
          }
        : null,
    }
  }

  const handlers: Pick<Handlers, keyof typeof topicCommands> = {
    'topics.open'({ place: wanted }) {
      close()
      place = wanted
      if (!wanted) return
      sortSlice()
      const member = store.topics.member(wanted.conversationId ?? 0)
      relatedIds = member ? relatedTo(store, member) : []
    },
    'topics.overview': ({ isShown }) => store.topics.showOverview(isShown),
    'topic.rename': ({ topicId, label }) => store.topics.rename(found(store.topics.get(topicId)).id, label),
    'topic.delete'({ topicId, conversationCount }) {
      if (found(store.topics.get(topicId)).conversationCount !== conversationCount) throw new RefusedError('invalid')
      erase(idsIn(topicId))
    },
    'conversation.move'({ conversationId, to }) {
      const member = found(store.topics.member(conversationId))
      store.transaction(() => {
        const topicId =
          typeof to === 'string' ? store.topics.named({ theme: null, label: to }) : found(store.topics.get(to)).id
        store.topics.place({ ...member, topicId, isPinned: true })
      })
    },
    'conversation.delete': ({ conversationId }) => erase([found(store.topics.member(conversationId)).conversationId]),
  }

  return { view, handlers, close }
}
