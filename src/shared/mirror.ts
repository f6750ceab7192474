import { applyPatches, enablePatches } from 'immer'
import type { Bridge } from './bridge.ts'
import type { ViewState } from './view-state.ts'

enablePatches()

/** Keeps a client's copy of the view state. After a gap in the patches it asks for a snapshot and waits for that. */
export function mirror(bridge: Bridge, onChange: (state: ViewState) => void): () => void {
  let copy: { revision: number; state: ViewState } | null = null

  const unsubscribe = bridge.subscribe((update) => {
    if ('snapshot' in update) {
      copy = { revision: update.revision, state: update.snapshot }
    } else if (copy?.revision === update.revision - 1) {
      copy = { revision: update.revision, state: applyPatches(copy.state, update.patches) }
    } else {
      // Asking at every patch until one arrives also survives a lost snapshot.
      void bridge.run('view.snapshot', {})
      return
    }
    onChange(copy.state)
  })
  void bridge.run('view.snapshot', {})
  return unsubscribe
}
