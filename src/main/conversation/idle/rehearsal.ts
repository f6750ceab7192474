import { setImmediate } from 'node:timers/promises'
import { TOOLS, type Language } from '../../../shared/vocabulary.ts'
import { INSTRUCTIONS } from '../../memory/instructions.ts'
import { fitted, NETWORKS } from '../../understanding/network.ts'
import { openExchange } from '../turn/answering.ts'
import type { Core } from '../core.ts'
import { NOTHING_REMEMBERED, remember } from '../replies/recalling.ts'

const REQUEST: Record<Language, string> = {
  en: 'Remind me tomorrow at nine to post the letter',
  sv: 'Påminn mig i morgon klockan nio om att posta brevet',
}

/** The window has been drawn by then, and she has not yet written. */
const AFTER_OPENING_MS = 200

export function createRehearsal(core: Core) {
  let cancel: (() => void) | undefined
  return {
    /** Call when a window opens. Only the first call counts. */
    start: () => void (cancel ??= core.clock.after(AFTER_OPENING_MS, () => void rehearse(core).catch(core.report))),
    close: () => cancel?.(),
  }
}

/**
 * Loads and compiles what her first message would otherwise wait for, by taking a request and a remark through a turn
 * that is then rolled back. Each step lets the window's commands in before the next.
 */
async function rehearse(core: Core): Promise<void> {
  const { store, models, settings, clock, read } = core
  for (const name of NETWORKS) {
    await models.embedder.embed(name)
    fitted(name)
  }
  const { language } = settings.read()
  for (const tool of TOOLS) {
    await setImmediate()
    core.registry.tools[tool].begin({ text: REQUEST[language], verb: 'add' }, core.tasks.sceneFor(language))
  }

  const lines = [REQUEST[language], INSTRUCTIONS[language].exchanges[1]?.message ?? '']
  // A regular expression is compiled on its second use.
  for (const content of [...lines, ...lines]) {
    const vector = await models.embedder.embed(content)
    store.rolledBack(() => {
      const { conversationId } = store.desk.read()
      const message = store.messages.add({
        conversationId,
        role: 'user',
        state: 'queued',
        language,
        timestamp: clock.now(),
        content,
        metadata: {},
      })
      openExchange(core, message, { reading: read(content, vector), vector, remembered: NOTHING_REMEMBERED })
    })
  }
  await core.finder.prepare()
  await remember(core, { content: REQUEST[language], language }, null)
}
