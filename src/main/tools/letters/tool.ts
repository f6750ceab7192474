import { z } from 'zod'
import { dateOf } from '../../../shared/local-time.ts'
import { letterMessages } from '../../../shared/messages/tools/letters.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { cuesOf } from '../../language/cues.ts'
import { LETTER_CUES } from '../../language/letter-cues.ts'
import { TASK_CUES } from '../../language/task-cues.ts'
import { plain } from '../../language/text.ts'
import { defineAction } from '../action.ts'
import type { Tool } from '../tool.ts'
import { detailsOf, type Detail } from './details.ts'

interface Draft {
  text: string
  choice: 'keep' | 'pick' | null
  /** What was found when she chose to pick, so that the list she ticks from never changes. */
  found?: Detail[]
  ticked?: Detail[]
}

const keepLetter = defineAction({
  name: 'letters.keep',
  category: 'analysis',
  input: z.object({ text: z.string() }),
  access: { notes: 'write' },
  run({ text }, { notes }, { now }) {
    notes.add({ text, writtenOn: dateOf(now) })
    return null
  },
  receipt: (_result, { language }) => ({
    text: letterMessages[language].kept,
    title: letterMessages[language].keptTitle,
  }),
})

export const letters: Tool<Draft> = {
  actions: [keepLetter],
  begin: ({ text }) => ({ text, choice: null }),

  amend(draft, { text, about }, scene) {
    const { language } = scene
    const words = plain(text)
    if (TASK_CUES[language].no.test(words)) return null
    if (about === 'ticks') {
      const ticked = /\d\s*[-–]\s*\d/.test(text) ? [] : tickedIn(words, draft.found ?? [], language)
      return ticked.length > 0 ? { ...draft, ticked } : null
    }
    const choice = (['pick', 'keep'] as const).find((cue) => LETTER_CUES[language][cue].test(words))
    if (choice === 'pick') return { ...draft, choice, found: detailsOf(draft.text, scene) }
    const agreesToKeep = about === 'keep' && cuesOf[language].agreement.test(words)
    return choice || agreesToKeep ? { ...draft, choice: 'keep' } : null
  },

  next({ text, choice, found = [], ticked }, scene) {
    const t = letterMessages[scene.language]
    if (choice === null) return { ask: { about: 'choice', text: t.question, choices: [t.keep, t.pick] } }
    if (choice === 'keep') return { call: keepLetter.with({ text }) }
    if (ticked) return { handOver: ticked }
    if (found.length > 1) return { ask: { about: 'ticks', text: t.tick, ticks: found.map(({ label }) => label) } }
    // With one thing there is nothing to choose between, and its own tool asks for her yes.
    return found.length > 0
      ? { handOver: found.map(({ tool, draft }) => ({ tool, draft })) }
      : { ask: { about: 'keep', text: t.nothingFound, choices: [t.keep] } }
  },
}

/** "1 and 3", or "all of them". With a "not", an "except" or a range in it, the list is put to her again. */
function tickedIn(words: string, found: Detail[], language: Language): Detail[] {
  const { all, except } = LETTER_CUES[language]
  if (except.test(words)) return []
  const numbered = found.filter((_detail, index) => words.split(' ').includes(String(index + 1)))
  if (!all.test(words)) return numbered
  // In "all 3" the figure counts them.
  return numbered.every((detail) => detail === found.at(-1)) ? found : []
}
