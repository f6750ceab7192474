import { z } from 'zod'
import { dateOf } from '../../../shared/local-time.ts'
import { letterMessages } from '../../../shared/messages/tools/letters.ts'
import { cuesOf } from '../../language/cues.ts'
import { LETTER_CUES } from '../../language/letter-cues.ts'
import { TASK_CUES } from '../../language/task-cues.ts'
import { plain } from '../../language/text.ts'
import { defineAction } from '../action.ts'
import type { Tool } from '../tool.ts'
import { detailsOf } from './details.ts'

interface Draft {
  text: string
  choice: 'keep' | 'pick' | null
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

  amend(draft, { text, about }, { language }) {
    if (TASK_CUES[language].no.test(plain(text))) return null
    const choice = (['pick', 'keep'] as const).find((cue) => LETTER_CUES[language][cue].test(plain(text)))
    const agreesToKeep = about === 'keep' && cuesOf[language].agreement.test(plain(text))
    return choice || agreesToKeep ? { ...draft, choice: choice ?? 'keep' } : null
  },

  next({ text, choice }, scene) {
    const t = letterMessages[scene.language]
    if (choice === null) return { ask: { about: 'choice', text: t.question, choices: [t.keep, t.pick] } }
    if (choice === 'keep') return { call: keepLetter.with({ text }) }
    const handOver = detailsOf(text, scene)
    return handOver.length > 0
      ? { handOver, preface: t.found(handOver.length) }
      : { ask: { about: 'keep', text: t.nothingFound, choices: [t.keep] } }
  },
}
