import type { Place } from '../../../shared/view-state.ts'

/** What is out of sight below: later messages, or the rest of the latest one. */
export type Below = 'latest' | 'readOn' | null

/** Within this many pixels of the end, she is taken to be following. */
const NEAR_END = 8
/** Less than this below the fold is only the padding. */
const LAST_AIR = 24
/** Air above a message that has been scrolled to. */
const MARGIN = 12

/**
 * Keeps the line that she is reading still while rows come and go around it. While she is at the end it follows new
 * text, but never so far that the start of the latest reply leaves the top.
 */
export function createScroller(element: HTMLElement, onMove: (place: Place | null) => void) {
  const rows = () => [...element.querySelectorAll<HTMLElement>('[data-message]')]
  // Before the first message, it is the welcome or an open question.
  const latest = () =>
    rows().findLast(({ dataset }) => dataset.state !== 'queued') ??
    element.querySelector<HTMLElement>('.rows > :last-child')
  const end = () => element.scrollHeight - element.clientHeight
  const shape = () => `${element.clientWidth} ${getComputedStyle(element).fontSize}`
  let knownShape = shape()
  let anchor: Place | null = null
  let knownTop = element.scrollTop
  let isFollowing = true
  let hasLater = false

  function topPlace(): Place | null {
    const row = rows().find(({ offsetTop, offsetHeight }) => offsetTop + offsetHeight > element.scrollTop)
    return row ? { messageId: Number(row.dataset.message), offset: row.offsetTop - element.scrollTop } : null
  }

  function restore(): void {
    const row = anchor && element.querySelector<HTMLElement>(`[data-message="${anchor.messageId}"]`)
    let top = anchor && row ? row.offsetTop - anchor.offset : element.scrollTop
    if (isFollowing) top = Math.max(top, Math.min(end(), (latest()?.offsetTop ?? Infinity) - MARGIN))
    if (Math.abs(top - element.scrollTop) >= 1) element.scrollTop = top
    knownTop = element.scrollTop
    anchor = topPlace()
  }

  /** Call after any scroll or change of layout. Her own scrolling is taken in first, since its event may not have come yet. */
  function settle(): void {
    // Less content, or lines that wrap anew, push the position up by themselves, and that is not her doing.
    const moved = element.scrollTop - Math.min(knownTop, Math.max(end(), element.scrollTop))
    const hasMoved = Math.abs(moved) >= 1 && shape() === knownShape
    knownShape = shape()
    if (hasMoved) {
      anchor &&= { ...anchor, offset: anchor.offset - moved }
      isFollowing = !hasLater && end() - element.scrollTop <= (moved > 0 ? NEAR_END : 0)
    }
    restore()
    if (hasMoved) onMove(isFollowing ? null : anchor)
  }

  return {
    settle,
    /** Stops following, because what is about to grow is something that she has opened. */
    hold: () => void (isFollowing = false),
    setHasLater: (value: boolean) => void (hasLater = value),
    /** To a place, or to the end. */
    goTo(place: Place | null): void {
      isFollowing = place === null
      anchor = place && { ...place, offset: place.offset || MARGIN }
      if (!place) element.scrollTop = 0
      restore()
    },
    /** Which end she is within a screen or two of. */
    nearEdges: () => ({
      earlier: element.scrollTop < 1.5 * element.clientHeight,
      later: end() - element.scrollTop < 1.5 * element.clientHeight,
    }),
    below(): Below {
      if (hasLater) return 'latest'
      if (end() - element.scrollTop <= LAST_AIR) return null
      const isLatestInSight = (latest()?.offsetTop ?? 0) - element.scrollTop < element.clientHeight / 2
      return isLatestInSight ? 'readOn' : 'latest'
    },
  }
}
