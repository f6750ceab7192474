import { capitalised } from '../../shared/capitalised.ts'
import type { Utterance } from '../beats/utterance.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain } from '../language/text.ts'
import { usageOf } from './lexicon.ts'

/** A capital in the middle of a sentence. */
const NAME = /(?<=[\p{Ll}\d],? )\p{Lu}\p{Ll}{2,}/gu
const INITIALS = /(?<!\p{L})\p{Lu}{2,4}(?!\p{L})/gu

export const isShouted = (text: string) => text === text.toUpperCase() && /\p{Lu}{2}/u.test(text)

export function namesIn(text: string): string[] {
  return text.match(NAME) ?? []
}

/** Puts text in small letters, but for the words that these messages, or the examples, write as names. */
export function caseRestorer(utterances: Utterance[]) {
  const calm = utterances.map(({ text }) => text).filter((text) => !isShouted(text))
  const names = calm.flatMap((text) => [...namesIn(text), ...(text.match(INITIALS) ?? [])])
  const spellings = new Map(names.map((name) => [name.toLowerCase(), name]))

  return (text: string, { language }: Utterance) =>
    // Letters that touch a figure are a code or a unit, and stay as they are.
    text.replaceAll(/(?<![\p{L}\d])\p{L}+(?![\p{L}\d])/gu, (written) => {
      const word = written.toLowerCase()
      const isName = summaryCuesOf[language].capitals.has(word) || usageOf(plain(word), language).isName
      return spellings.get(word) ?? (isName ? capitalised(word) : word)
    })
}
