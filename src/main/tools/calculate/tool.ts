import { z } from 'zod'
import { calculateMessages } from '../../../shared/messages/tools/calculate.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { sentencesOf } from '../../language/text.ts'
import { defineAction } from '../action.ts'
import type { Tool } from '../tool.ts'
import { type Outline, outlineOf } from './outline.ts'
import { closingSumIn, orderings, sumIn } from './reading.ts'
import { numberInWords, type Sum, sumInWords, sumSchema, valueOf } from './sum.ts'

interface Draft {
  /** What she may have meant. Only one is worked out. */
  sums: Sum[]
  isMoney: boolean
}

const workOut = defineAction({
  name: 'calculate.workOut',
  category: 'analysis',
  input: z.object({ sum: sumSchema, isMoney: z.boolean() }),
  access: {},
  run: (input) => ({ ...input, value: valueOf(input.sum) }),
  receipt({ sum, isMoney, value }, { language }) {
    const t = calculateMessages[language]
    const written = sumInWords(sum, isMoney, language)
    if (value === null) return { text: t.noAnswer(written), title: written }
    const answer = numberInWords(value, isMoney, language)
    const text = (answer.isExact ? t.exactly : t.about)(written, answer.text)
    return { text, title: text }
  },
})

function draftOf(outline: Outline, language: Language): Draft {
  const sum = sumIn(outline, language)
  return { sums: sum ? orderings(sum, outline) : [], isMoney: outline.isMoney }
}

export const calculate: Tool<Draft> = {
  actions: [workOut],

  begin({ text }, { language }) {
    const whole = draftOf(outlineOf(text, language), language)
    if (whole.sums.length > 0) return whole
    const closing = outlineOf(sentencesOf(text).at(-1) ?? '', language)
    return text.trimEnd().endsWith('?') && closingSumIn(closing, language) ? draftOf(closing, language) : whole
  },

  amend(draft, { text }, { language }) {
    const { sums, isMoney } = draftOf(outlineOf(text, language), language)
    return sums.length > 0 ? { sums, isMoney: isMoney || draft.isMoney } : null
  },

  next({ sums, isMoney }, { language }) {
    const t = calculateMessages[language]
    const [sum, other] = sums
    if (!sum) return { ask: { about: 'sum', text: t.whichSum } }
    if (!other) return { call: workOut.with({ sum, isMoney }) }
    return {
      ask: { about: 'sum', text: t.whichOrder, choices: sums.map((each) => sumInWords(each, isMoney, language)) },
    }
  },

  /** "And divided by 3" carries on from the answer. */
  follow({ sums: [sum], isMoney }, text, { language }) {
    const value = sum ? valueOf(sum) : null
    const { shape, numbers, prices, hasShare } = outlineOf(text, language)
    const step = shape.replace(/^(?:(?:and|then|now|that|och|sen|sedan|det) )+/, '')
    if (value === null || numbers.length !== 1 || !/^(?:\S+ ){1,2}[#%]$/.test(step)) return null
    const next = draftOf({ shape: `# ${step}`, numbers: [value, ...numbers], isMoney, prices, hasShare }, language)
    return next.sums.length > 0 ? next : null
  },
}
