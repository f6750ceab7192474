import { dateTimeInWords } from '../../shared/dates.ts'
import { dateTimeOf } from '../../shared/local-time.ts'
import { TOOLS } from '../../shared/vocabulary.ts'
import type { Core } from './core.ts'

/** The window has been drawn by then, and she has not yet written a request. */
const AFTER_LAUNCH_MS = 700

/**
 * A pattern is compiled on its first uses, which would add a tenth of a second to her first request. So each tool reads
 * a date beforehand, one tool at a time so that her commands get in between. Nothing is stored. Returns a way to cancel.
 */
export function rehearseTools({ clock, settings, registry, tasks, report }: Core): () => void {
  const waiting = [...TOOLS]
  let cancel = clock.after(AFTER_LAUNCH_MS, rehearseNext)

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

  return () => cancel()
}
