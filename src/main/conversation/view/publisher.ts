import { enablePatches, produceWithPatches } from 'immer'
import type { Update } from '../../../shared/bridge.ts'
import type { ViewState } from '../../../shared/view-state.ts'

enablePatches()

/** Holds the one view state, and tells each client how it changed in numbered patches. */
export function createPublisher(initial: ViewState) {
  const listeners = new Set<(update: Update) => void>()
  let state = initial
  let revision = 0

  return {
    state: () => state,
    /** Publishes only what differs between the state and `next`. */
    publish(next: ViewState): void {
      const [changed, patches] = produceWithPatches(state, (draft) => reconcile(() => draft, state, next))
      if (patches.length === 0) return
      state = changed
      const update = { revision: ++revision, patches }
      for (const listener of listeners) listener(update)
    },
    sendSnapshot(): void {
      for (const listener of listeners) listener({ revision, snapshot: state })
    },
    subscribe(listener: (update: Update) => void): () => void {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

/** Writes into a draft of `before` each leaf in which `after` differs. Drafts are costly, so only those written to are made. */
function reconcile(draft: () => object, before: object, after: object): void {
  const target = draft as () => Record<string, unknown>
  const old = before as Record<string, unknown>
  for (const [key, value] of Object.entries(after) as [string, unknown][]) {
    const previous = old[key]
    if (previous === value) continue
    if (isSameKindOfObject(previous, value))
      reconcile(() => target()[key] as object, previous as object, value as object)
    else target()[key] = value
  }
  if (!Array.isArray(after)) {
    for (const key of Object.keys(before)) if (!(key in after)) Reflect.deleteProperty(target(), key)
  } else if (after.length !== old.length) target().length = after.length
}

function isSameKindOfObject(first: unknown, second: unknown): boolean {
  return first instanceof Object && second instanceof Object && Array.isArray(first) === Array.isArray(second)
}
