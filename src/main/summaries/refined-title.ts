import { capitalised } from '../../shared/capitalised.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { ChatModel, Prompt } from '../inference/chat/chat-model.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { plain, wordsOf } from '../language/text.ts'
import { backgroundText } from './background-text.ts'
import { inventionsIn } from './faithful.ts'

const SOURCE_LENGTH = 500
const MOST_TOKENS = 16
const LONGEST = { words: 6, characters: 48 }

const INSTRUCTIONS: Record<Language, Omit<Prompt, 'message'> & { ask: (text: string) => string }> = {
  en: {
    system: 'You write a heading of two to five words for a text. Use only words from the text.',
    ask: (text) => `Text: ${text}\nHeading:`,
    exchanges: [
      {
        message: 'the tap in the bathroom keeps dripping. is it the washer? i have no spanner',
        reply: 'The dripping bathroom tap',
      },
      {
        message: 'We drove to Whitby every August. The children loved the donkeys. Frank hated the sand',
        reply: 'August in Whitby',
      },
      { message: 'how do you get candle wax out of a tablecloth. it is linen', reply: 'Candle wax on a tablecloth' },
    ],
  },
  sv: {
    system: 'Du skriver en rubrik på två till fem ord till en text. Använd bara ord ur texten.',
    ask: (text) => `Text: ${text}\nRubrik:`,
    exchanges: [
      {
        message: 'kranen i badrummet droppar hela tiden. är det packningen? jag har ingen skiftnyckel',
        reply: 'Kranen i badrummet',
      },
      { message: 'Vi körde till Öland varje augusti. Barnen älskade väderkvarnarna', reply: 'Augusti på Öland' },
    ],
  },
}

/** Asks the model for a better title. Null if what it gives cannot be trusted. */
export async function refinedTitle(
  chat: ChatModel,
  herWords: string[],
  language: Language,
  signal: AbortSignal,
): Promise<string | null> {
  const { system, exchanges, ask } = INSTRUCTIONS[language]
  const source = herWords.join(' ').slice(0, SOURCE_LENGTH)
  const prompt = {
    system,
    exchanges: exchanges.map(({ message, reply }) => ({ message: ask(message), reply })),
    message: ask(source),
  }
  const written = await backgroundText(chat, prompt, MOST_TOKENS, signal)
  return written ? checkedTitle(written, source, language) : null
}

/** A title may only name what she named, and must be a heading: no sentence, question or loose end. */
export function checkedTitle(written: string, source: string, language: Language): string | null {
  const title = written.trim().replaceAll(/^["“]|["”.]+$/g, '')
  const words = wordsOf(title)
  const stems = new Set(stemsOf(title, language))
  const { joiners, determiners, commonWords } = cuesOf[language]
  const isHeading =
    /^[\p{L}\p{N}'’ -]+$/u.test(title) &&
    words.length <= LONGEST.words &&
    title.length <= LONGEST.characters &&
    !commonWords.has(words.at(-1) ?? '')
  const sourceWords = new Set(plain(source).split(' '))
  const isHers =
    stems.size > 0 &&
    inventionsIn(title.toLowerCase(), source, language).length === 0 &&
    stems.isSubsetOf(new Set(stemsOf(source, language))) &&
    words.every(
      (word) =>
        stemsOf(word, language).length > 0 || joiners.has(word) || determiners.has(word) || sourceWords.has(word),
    )
  return isHeading && isHers ? capitalised(title) : null
}
