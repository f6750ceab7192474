import { z } from 'zod'
import type { Language } from '../../shared/vocabulary.ts'
import type { ChatModel } from '../inference/chat/chat-model.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { plain, wordsOf } from '../language/text.ts'

const SOURCE_LENGTH = 500
const MOST_WORDS = 6
const answer = z.object({ words: z.string().max(60).nullable() })

const INSTRUCTIONS: Record<Language, { system: string; examples: [string, string, string | null][] }> = {
  en: {
    system:
      'Answer the question with a few words copied from the message, as JSON. If the message does not say, give null.',
    examples: [
      [
        'well it has come at last, forty pounds the chimney sweep wants, write it down',
        'Who is the bill from?',
        'the chimney sweep',
      ],
      [
        'could you give me a reminder tomorrow at about six if you would be so kind',
        'What is the reminder about?',
        null,
      ],
      [
        'the letter came this morning and it is the hearing test on Monday at ten, put that in',
        'What is happening then?',
        'the hearing test',
      ],
    ],
  },
  sv: {
    system: 'Svara på frågan med några ord ur meddelandet, som JSON. Om det inte står där, svara null.',
    examples: [
      [
        'nu har den äntligen kommit, fyrahundra kronor vill sotaren ha, skriv upp det',
        'Vem är räkningen från?',
        'sotaren',
      ],
      ['kan du vara så snäll och ge mig en påminnelse i morgon vid sextiden', 'Vad gäller påminnelsen?', null],
    ],
  },
}

/** Asks the model to point out, in her own message, the answer to a question that the parsers were left with. */
export async function extracted(
  chat: ChatModel,
  text: string,
  question: string,
  language: Language,
  signal: AbortSignal,
): Promise<string | null> {
  const { system, examples } = INSTRUCTIONS[language]
  const ask = (message: string, asked: string) => `“${message.slice(0, SOURCE_LENGTH)}”\n${asked}`
  const exchanges = examples.map(([message, asked, words]) => ({
    message: ask(message, asked),
    reply: JSON.stringify({ words }),
  }))
  const sampling = { maxTokens: 30, temperature: 0, repeatPenalty: 1, seed: 0, bannedOpenings: [], jsonField: 'words' }
  let written = ''
  const prompt = { system, exchanges, message: ask(text, question) }
  const { isComplete } = await chat.generate(
    { prompt, lane: 'background', sampling },
    signal,
    (piece) => (written += piece),
  )
  return isComplete ? checkedWords(answer.safeParse(JSON.parse(written)).data?.words ?? null, text, language) : null
}

/** Only a short run of her own words that names something will do. Figures and days are for the parsers alone. */
export function checkedWords(words: string | null, source: string, language: Language): string | null {
  if (words === null || !` ${plain(source)} `.includes(` ${plain(words)} `)) return null
  const isName = wordsOf(words).length <= MOST_WORDS && stemsOf(words, language).length > 0
  return isName && !/\d/.test(words) && !cuesOf[language].fact.test(plain(words)) ? words.trim() : null
}
