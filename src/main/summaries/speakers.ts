import { capitalised } from '../../shared/capitalised.ts'
import { summaryMessages } from '../../shared/messages/summaries.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { punctuated, voiceOf, type Quote } from './quotes.ts'

/** What stands before a quoted line: "You", "Linden", or the name in an imported transcript. */
export function labelOf(from: Utterance, language: Language): string {
  return from.metadata.speaker ?? summaryMessages[language].labels[voiceOf(from)]
}

export function pronounOf(from: Utterance, language: Language): string {
  return from.metadata.speaker ?? summaryMessages[language].pronouns[voiceOf(from)]
}

/** As sentences: You said: “The roses have black spot.” */
export function reported(quotes: Quote[], language: Language): string {
  const { asked, said } = summaryMessages[language]
  return inRuns(quotes)
    .map(({ first, words }) => (first.isQuestion ? asked : said)(capitalised(pronounOf(first.from, language)), words))
    .join(' ')
}

/** As a script, with a line for each turn to speak. */
export function scripted(quotes: Quote[], language: Language): string {
  return inRuns(quotes)
    .map(({ first, words }) => `${labelOf(first.from, language)}: ${words}`)
    .join('\n')
}

/** Sentences from different messages are kept apart, or the second would seem to follow from the first. */
function inRuns(quotes: Quote[]): { first: Quote; words: string }[] {
  return [...Map.groupBy(quotes, ({ from }) => from).values()].flatMap((run) =>
    run[0] ? { first: run[0], words: run.map(punctuated).join(' ') } : [],
  )
}
