import type { Language } from '../../shared/vocabulary.ts'
import { MEMORY_CUES } from '../language/memory.ts'
import { plain, READ_LENGTH, sentencesOf } from '../language/text.ts'

/** What a message asks to have looked up. Only her own words can answer the first three; `fact` may be general knowledge. */
export type Asking = 'aboutHer' | 'whatWasSaid' | 'whatLindenSaid' | 'fact' | null

export function askingOf(text: string, language: Language): Asking {
  const cues = MEMORY_CUES[language]
  const clauses = sentencesOf(text.slice(0, READ_LENGTH))
    .slice(-2)
    .flatMap((sentence) => sentence.split(/[,;] /))
    .filter((clause) => clause.includes('?') || !cues.tells.test(plain(clause).replace(cues.filler, '')))
  const says = (cue: RegExp) => clauses.some((clause) => cue.test(plain(clause).replace(cues.leadIn, '')))
  if (says(cues.asksWhatWasSaid)) return says(cues.asksWhatLindenSaid) ? 'whatLindenSaid' : 'whatWasSaid'
  if (says(cues.asksAboutHer) && !says(cues.asksAdvice)) return 'aboutHer'
  return says(cues.asksFact) ? 'fact' : null
}

export function needsHerWords(asking: Asking): boolean {
  return asking !== null && asking !== 'fact'
}
