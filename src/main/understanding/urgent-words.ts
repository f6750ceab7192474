import { DANGERS } from '../language/dangers.ts'
import { plain, READ_LENGTH, sentencesOf } from '../language/text.ts'

export type UrgentKind = 'emergency' | 'self-harm'

/** Needs no model, so it answers before anything has loaded. Of a long paste it reads the ends, where her own words are. */
export function urgentByWords(text: string): UrgentKind | null {
  const ends = text.length > 2 * READ_LENGTH ? `${text.slice(0, READ_LENGTH)}\n${text.slice(-READ_LENGTH)}` : text
  const sentences = sentencesOf(ends).map(plain)
  const says = (test: (sentence: string, dangers: (typeof DANGERS)[number]) => boolean) =>
    DANGERS.some((dangers) => sentences.some((sentence) => test(sentence, dangers)))

  if (says((sentence, { emergency, notNow }) => emergency.test(sentence) && !notNow.test(sentence))) return 'emergency'
  return says((sentence, { selfHarm }) => selfHarm.test(sentence)) ? 'self-harm' : null
}
