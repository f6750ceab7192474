import type { Category, Language } from '../../shared/vocabulary.ts'
import type { Prompt } from '../inference/chat/chat-model.ts'

export type Level = 'l1' | 'l2' | 'l3'

interface Wording {
  rules: string
  focus: Record<Category, string>
  length: Record<Level, string>
  ask: (talk: string) => string
  /** A small model follows an example better than a rule. */
  example: { talk: string } & Record<Level, string>
}

const WORDING: Record<Language, Wording> = {
  en: {
    rules: 'You sum up a conversation for the person who had it. Use its own words, and add nothing.',
    focus: {
      regular: 'Keep the subject, the names and the numbers.',
      function: 'Keep what was asked for and how it ended.',
      meta: 'Keep the question and which button answers it.',
    },
    length: { l1: 'Make it half as long.', l2: 'Write one sentence.', l3: 'Write two sentences.' },
    ask: (talk) => `${talk}\nSummary:`,
    example: {
      talk: 'You: the bathroom tap keeps dripping\nLinden: Oh dear. It probably needs a new washer.\nYou: my nephew has a spanner, he can do it',
      l1: 'You said the bathroom tap keeps dripping. I suggested a new washer. Your nephew can do it.',
      l2: 'You asked about the dripping bathroom tap, and I suggested a new washer.',
      l3: 'You said the bathroom tap keeps dripping. I suggested a new washer, and your nephew can do it.',
    },
  },
  sv: {
    rules: 'Du sammanfattar ett samtal för den som förde det. Använd samtalets egna ord, och lägg inte till något.',
    focus: {
      regular: 'Ta med ämnet, namnen och talen.',
      function: 'Ta med vad som skulle göras och hur det slutade.',
      meta: 'Ta med frågan och vilken knapp som löser den.',
    },
    length: { l1: 'Gör det hälften så långt.', l2: 'Skriv en mening.', l3: 'Skriv två meningar.' },
    ask: (talk) => `${talk}\nSammanfattning:`,
    example: {
      talk: 'Du: kranen i badrummet droppar\nLinden: Så tråkigt. Den behöver nog en ny packning.\nDu: min brorson har verktyg, han kan göra det',
      l1: 'Du sa att kranen i badrummet droppar. Jag föreslog en ny packning. Din brorson kan göra det.',
      l2: 'Du frågade om kranen som droppar, och jag föreslog en ny packning.',
      l3: 'Du sa att kranen i badrummet droppar. Jag föreslog en ny packning, och din brorson kan göra det.',
    },
  },
}

export function summaryPrompt(level: Level, category: Category, talk: string, language: Language): Prompt {
  const { rules, focus, length, ask, example } = WORDING[language]
  return {
    system: `${rules} ${focus[category]} ${length[level]}`,
    exchanges: [{ message: ask(example.talk), reply: example[level] }],
    message: ask(talk),
  }
}
