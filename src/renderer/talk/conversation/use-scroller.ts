import { useLayoutEffect, useRef, useState } from 'react'
import type { Transcript } from '../../../shared/view-state.ts'
import { run } from '../../connection/store.ts'
import { createScroller, type Below } from './scroller.ts'

const SAVE_PLACE_MS = 150
/** Of what she can see, so that the last line she read stays in sight. */
const READ_ON_SHARE = 0.8
const UNFOLDED = 'unfolded'

/** For something that she opens inside a row. The transcript moves only if, and as far as, it must to show it. */
export function useUnfolding<Part extends HTMLElement>(block: ScrollLogicalPosition = 'nearest') {
  const ref = useRef<Part>(null)
  useLayoutEffect(() => {
    // A row that comes back into the page with its part still open was not pressed.
    if (!ref.current?.closest('[data-message]')?.contains(document.activeElement)) return
    ref.current.dispatchEvent(new Event(UNFOLDED, { bubbles: true }))
    ref.current.scrollIntoView({ block })
  }, [block])
  return ref
}

/** Ties a scroller to the transcript: obeys the core's jumps, asks for more rows near an edge, and saves her place. */
export function useScroller(transcript: Transcript) {
  const ref = useRef<HTMLDivElement>(null)
  const show = useRef<(transcript: Transcript) => void>(null)
  const [below, setBelow] = useState<Below>(null)

  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement
    let shown: Transcript | undefined
    let isPaging = false
    let saving: number | undefined

    const scroller = createScroller(element, (place) => {
      clearTimeout(saving)
      saving = setTimeout(() => void run('transcript.read', { place }), SAVE_PLACE_MS)
    })

    function update(): void {
      scroller.settle()
      setBelow(scroller.below())
      const near = scroller.nearEdges()
      const direction = near.earlier && shown?.hasEarlier ? 'earlier' : near.later && shown?.hasLater ? 'later' : null
      if (!direction || isPaging) return
      isPaging = true
      void run('transcript.page', { direction })
    }

    show.current = (next) => {
      scroller.setHasLater(next.hasLater)
      if (next.scroll.serial !== shown?.scroll.serial) {
        clearTimeout(saving)
        scroller.goTo(next.scroll.place)
      }
      if (next.order !== shown?.order) isPaging = false
      shown = next
      update()
    }

    const observer = new ResizeObserver(update)
    for (const watched of [element, ...element.children]) observer.observe(watched)
    element.addEventListener('scroll', update)
    element.addEventListener(UNFOLDED, scroller.hold)
    return () => {
      observer.disconnect()
      element.removeEventListener('scroll', update)
      element.removeEventListener(UNFOLDED, scroller.hold)
    }
  }, [])

  useLayoutEffect(() => show.current?.(transcript), [transcript])

  function readOn(): void {
    const element = ref.current as HTMLDivElement
    const strip = parseFloat(getComputedStyle(element).scrollPaddingBottom)
    element.scrollBy(0, (element.clientHeight - strip) * READ_ON_SHARE)
  }

  return { ref, below, readOn }
}
