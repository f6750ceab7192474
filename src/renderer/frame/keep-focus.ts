const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true })

function isFocusLost(): boolean {
  const { activeElement, body } = document
  return !activeElement || activeElement === body || !isShown(activeElement)
}

/** Nearest first: what holds the element, and for a row of a list, the rows on either side. */
function surroundingsOf({ parentElement: parent }: Element): Element[] {
  if (!parent) return []
  const neighbours = parent.matches('li') ? [parent.nextElementSibling, parent.previousElementSibling] : []
  return [parent, ...neighbours.filter((row) => row !== null), ...surroundingsOf(parent)]
}

/** Never a button, which a second press would set off. */
function focusNear(survivor: HTMLElement): void {
  const home = (survivor.closest('section') ?? document).querySelector<HTMLElement>('[data-focus-home]')
  if (home && isShown(home)) return home.focus()
  if (survivor.tabIndex < 0) survivor.tabIndex = -1
  survivor.focus({ preventScroll: true })
}

/** When what has the focus goes away and nothing takes it over, it moves to the writing box or to the nearest place. */
export function keepFocus(root: HTMLElement): void {
  let surroundings: Element[] = []

  // An element that is removed or hidden loses its size, so there is no need to watch the whole page.
  const observer = new ResizeObserver(() => {
    const [lost, ...others] = surroundings
    const survivor = lost && !isShown(lost) && others.find(isShown)
    // Not at once, because an observer may not be given a new element while it reports.
    if (survivor instanceof HTMLElement) setTimeout(() => isFocusLost() && focusNear(survivor))
  })

  root.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element)) return
    surroundings = [target, ...surroundingsOf(target)]
    observer.disconnect()
    observer.observe(target)
  })
}
