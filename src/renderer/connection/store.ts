import { create } from 'zustand'
import { isShared, isShut } from '../../shared/access-view.ts'
import type { Bridge } from '../../shared/bridge.ts'
import type { CommandInput, CommandName, Refusal } from '../../shared/commands.ts'
import { catalogues } from '../../shared/messages/catalogues.ts'
import { mirror } from '../../shared/mirror.ts'
import type { ViewState } from '../../shared/view-state.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { socketBridge } from './socket-bridge.ts'

export type Page = 'talk' | 'things' | 'find' | 'settings' | 'models' | 'emergency'
/** Which column is in front where there is no room for all three. */
export type Pane = 'conversation' | 'keyPoints' | 'cards'

interface WindowState {
  view: ViewState | null
  /** Why the last command did nothing. It stays until she writes again. */
  refusal: Refusal | null
  page: Page
  pane: Pane
}

export const useWindow = create<WindowState>(() => ({ view: null, refusal: null, page: 'talk', pane: 'conversation' }))

const bridge = (window as { linden?: Bridge }).linden ?? socketBridge(showClosed)
mirror(bridge, (view) => useWindow.setState({ view }))

/** With the core gone, Hide screen would do nothing, so a shared screen is hidden at once. */
function showClosed(): void {
  const { view } = useWindow.getState()
  const none = { first: [], count: 0 }
  if (view && isShared(view))
    useWindow.setState({ view: { ...view, closed: 'hidden', rings: { unanswered: none, upcoming: none } } })
  useWindow.setState({ refusal: 'closed' })
}

/** Whatever the window itself remembers of her must be gone before the next person sees it. */
export function onHidden(forget: () => unknown): () => void {
  return useWindow.subscribe(({ view }, { view: before }) => {
    if (view && before && isShut(view.closed) && !isShut(before.closed)) forget()
  })
}

// Someone may be reading the emergency numbers out.
onHidden(() =>
  useWindow.setState(({ page }) => ({
    page: page === 'emergency' ? page : 'talk',
    pane: 'conversation',
    refusal: null,
  })),
)

/** For anything inside the frame, which renders nothing until the first snapshot has come. */
export function useView<Part>(select: (view: ViewState) => Part): Part {
  return useWindow(({ view }) => select(view as ViewState))
}

/** The part of a catalogue that is in her language. */
export function useWordsOf<Words>(messages: Record<Language, Words>): Words {
  return messages[useView(({ settings }) => settings.language)]
}

export const useCatalogue = () => useWordsOf(catalogues)

/** Resolves to whether it was done. A refusal is shown to her. */
export async function run<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<boolean> {
  const result = await bridge.run(name, input)
  if (result.ok) return true
  useWindow.setState({ refusal: result.refusal, ...(result.refusal === 'urgentNotSaved' && { page: 'emergency' }) })
  return false
}

/** For commands whose outcome is in the conversation column, which is then brought to the front. */
export async function runAndShow<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<boolean> {
  useWindow.setState({ page: 'talk', pane: 'conversation' })
  return run(name, input)
}
