import { dateTimeInWords } from '../../shared/dates.ts'
import { dateTimeOf } from '../../shared/local-time.ts'
import { TOOLS } from '../../shared/vocabulary.ts'
import type { Core } from './core.ts'

/** The window has been drawn by then, and she has not yet written a request. */
const AFTER_OPENING_MS = 300

/**
 * A pattern is compiled on its first uses, which would add a tenth of a second to her first request. So each tool reads
 * a date beforehand, one tool at a time so that her commands get in between. Nothing is stored.
 */
export function createRehearsal({ clock, settings, registry, tasks, report }: Core) {
  const waiting = [...TOOLS]
  let cancel: (() => void) | undefined

  function rehearseNext(): void {
    const tool = waiting.shift()
    if (!tool) return
    cancel = clock.after(0, rehearseNext)
    try {
      const scene = tasks.sceneFor(settings.read().language)
      registry.tools[tool].begin({ text: dateTimeInWords(dateTimeOf(scene.now), scene), verb: 'add' }, scene)
    } catch (error) {
      report(error)
    }
  }

  return {
    /** Call when a window opens. Only the first call counts. */
    start: () => void (cancel ??= clock.after(AFTER_OPENING_MS, rehearseNext)),
    close: () => cancel?.(),
  }
}
