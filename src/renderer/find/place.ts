import { create } from 'zustand'
import { topicMessages } from '../../shared/messages/topics.ts'
import type { PageKind } from '../../shared/things-view.ts'
import { TOPICS_PAGE, type TopicsPlace } from '../../shared/topics-view.ts'
import { onHidden, run, useView, useWindow, type Page } from '../connection/store.ts'
import { useNow } from '../frame/use-now.ts'
import { showThings } from '../things/sections.ts'

interface FindState {
  typed: string
  place: TopicsPlace
  /** What has just been done. It stays until she goes somewhere else. */
  notice: string | null
  /** The tile that she opened last, which is brought back into view when she returns. */
  opened: string | null
  /** The page that a tile took her to, for as long as it offers the way back. */
  ledTo: Page | null
}

/** Outlives the page, so that she comes back to it as she left it. */
export const useFind = create<FindState>(() => ({
  typed: '',
  place: { count: TOPICS_PAGE },
  notice: null,
  opened: null,
  ledTo: null,
}))

onHidden(() => useFind.setState(useFind.getInitialState()))

useWindow.subscribe(({ page, view }, before) => {
  const hasGoneToNow =
    !view?.transcript.card && view?.transcript.scroll.serial !== before.view?.transcript.scroll.serial
  if (page !== before.page || hasGoneToNow) useFind.setState({ ledTo: null })
})

export function useFindWording() {
  const language = useView(({ settings }) => settings.language)
  return { t: topicMessages[language], language, now: useNow() }
}

export function goTo(place: Omit<TopicsPlace, 'count'>, notice: string | null = null): void {
  useFind.setState({ place: { ...place, count: TOPICS_PAGE }, notice, opened: null })
  useWindow.setState({ page: 'find', refusal: null })
}

export function showMore(): void {
  useFind.setState(({ place }) => ({ place: { ...place, count: place.count + TOPICS_PAGE } }))
}

export async function openMessage(messageId: number): Promise<void> {
  if (!(await run('message.show', { messageId }))) return
  useWindow.setState({ page: 'talk', pane: 'conversation' })
  useFind.setState({ ledTo: 'talk' })
}

export function openThing(kind: PageKind): void {
  showThings(kind)
  useFind.setState({ ledTo: 'things' })
}
