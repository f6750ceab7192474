import type { Language } from '../../shared/vocabulary.ts'
import { routingCuesOf } from './routing.ts'

/** The word with one letter left out, doubled, or swapped with the next. A wrong letter too often makes another word. */
function slipsOf(word: string): string[] {
  return Array.from({ length: word.length - 1 }, (_, index) => {
    const [head, letter, tail] = [word.slice(0, index + 1), word.charAt(index + 1), word.slice(index + 2)]
    return [head + tail, head + letter + letter + tail, head + tail.charAt(0) + letter + tail.slice(1)]
  }).flat()
}

function correctionsOf(language: Language): Map<string, string> {
  const { keyWords, lookalikes } = routingCuesOf[language]
  const slips = keyWords.flatMap((word) => slipsOf(word).map((slip) => [slip, word] as const))
  return new Map(slips.filter(([slip]) => !keyWords.includes(slip) && !lookalikes.has(slip)))
}

const CORRECTIONS: Record<Language, Map<string, string>> = { en: correctionsOf('en'), sv: correctionsOf('sv') }

/** Mends the words that a request turns on, so that "delte the note" is not written down as a note. */
export function withKeyWordsMended(text: string, language: Language): string {
  return text.replaceAll(/(?<![\p{L}\d@.])\p{L}{4,16}(?![\p{L}\d@])/gu, (word) => {
    const meant = CORRECTIONS[language].get(word.toLowerCase()) ?? word
    return word === word.toUpperCase() ? meant.toUpperCase() : meant
  })
}
