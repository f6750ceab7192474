import type { chooserCommands, ChooserView } from '../../../shared/chooser-view.ts'
import { lookInThread, type Sight } from '../../storage/folders/thread.ts'
import type { Core } from '../core.ts'
import type { Handlers } from '../handlers.ts'

/** Lists folders for whichever page is choosing a file or a folder. That page hands the chosen path to its own command. */
export function createChooser({ report }: Pick<Core, 'report'>, onChange: () => void, look = lookInThread) {
  let page: ChooserView | null = null
  let looking = new AbortController()

  function close(): void {
    looking.abort()
    page = null
  }

  const handlers: Pick<Handlers, keyof typeof chooserCommands> = {
    /** A slow folder is waited for until she looks somewhere else. */
    'chooser.look'(input) {
      looking.abort()
      const { signal } = (looking = new AbortController())
      const before = { places: [], folder: null, ...page, problem: null }
      page = { ...before, isLooking: true }
      look(input, signal)
        .catch((error: unknown): Sight => {
          if (!signal.aborted) report(error)
          return { problem: 'unreadable' }
        })
        .then((sight) => {
          if (signal.aborted) return
          page = { ...before, ...sight, isLooking: false }
          onChange()
        })
        .catch(report)
    },
    'chooser.close': close,
  }

  return { handlers, view: () => page, close }
}
