import { summaryMessages } from '../../shared/messages/summaries.ts'
import type { Category, Language } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { stemsOf } from '../language/cues.ts'
import { punctuated, quotesOf, voiceOf, type Quote } from './quotes.ts'
import { choose, standingAlone, substanceOf, worthOf } from './salience.ts'
import { labelOf, reported, scripted } from './speakers.ts'
import { extractedTitle } from './title.ts'
import { trimmed } from './trimming.ts'

export interface BeatSource {
  category: Category
  title: string
  utterances: Utterance[]
}

export interface BeatLevels {
  /** At most half the length, a line for each turn to speak. */
  l1: string
  /** One sentence. */
  l2: string
}

const L1 = { share: 0.5, mostQuotes: 24, leastGain: 1, stressOnSubstance: 3 }
const L2_WORDS = 26
const OFF_SUBJECT = 0.4
const QUESTION_FAVOUR = 0.6

export const languageIn = (utterances: Utterance[]): Language => utterances[0]?.language ?? 'en'

/** Linden's own tasks and help are told in the words that code wrote, which no model may change. */
export function isWrittenByCode({ category, utterances }: BeatSource): boolean {
  return category !== 'regular' && utterances.some(({ metadata }) => metadata.author === 'code')
}

/** L1 and L2 with no model: templates, or whole quoted sentences. */
export function instantLevels(source: BeatSource): BeatLevels {
  const { category, title, utterances } = source
  const language = languageIn(utterances)
  const heading = punctuated({ text: title, isQuestion: false })
  if (isWrittenByCode(source)) {
    if (category === 'function') return { l1: receiptsIn(utterances) || heading, l2: heading }
    const l2 = summaryMessages[language].helpedWith(title)
    return { l1: condensed(utterances) || l2, l2 }
  }

  const spoken = utterances.filter(({ metadata }) => metadata.author !== 'code')
  const named = new Set(stemsOf(title, language))
  const [main] = choose(quotesOf(spoken), {
    worth: worthOf(spoken),
    cost: ({ words }) => Math.max(words, L2_WORDS / 2) / L2_WORDS,
    favour: (quote) =>
      favourOf(quote) * centrality(quote, category) * (named.isDisjointFrom(quote.stems) ? OFF_SUBJECT : 1),
    most: 1,
  })
  // A written help title is about Linden, which someone else's transcript need not be.
  const subject = category === 'meta' ? extractedTitle(spoken) : title
  const l2 = main ? pointOf(main, subject, language) : punctuated({ text: subject, isQuestion: false })
  return { l1: condensed(spoken) || scripted(main ? [main] : [], language) || l2, l2 }
}

/** A chat is about what she opened it with. A task or a help question is about its answer. */
function centrality({ from, turn }: Quote, category: Category): number {
  const isHers = from.role === 'user'
  if (category !== 'regular') return isHers ? 0.5 : 1
  return (isHers ? 1 : 0.5) / (1 + turn)
}

/** The model reads L2 as the conversation's past, where "you" would mean itself. So only others are named. */
function pointOf(quote: Quote, title: string, language: Language): string {
  const isAnothers = quote.from.metadata.speaker || voiceOf(quote.from) === 'letter'
  return isAnothers ? reported([quote], language) : summaryMessages[language].mainPoint(title, punctuated(quote))
}

function favourOf(quote: Quote): number {
  if (!quote.isQuestion) return standingAlone(quote)
  // Her question explains the answer after it. Linden's only keeps the talk going.
  return quote.from.role === 'user' ? QUESTION_FAVOUR : 0
}

function receiptsIn(utterances: Utterance[]): string {
  return utterances
    .filter(({ state, metadata }) => state === 'done' && metadata.parts?.some(({ callId }) => callId))
    .map(({ text }) => text)
    .join('\n')
    .trim()
}

function condensed(utterances: Utterance[]): string {
  const language = languageIn(utterances)
  const labelLength = (quote: Quote, chosen: Quote[]) =>
    chosen.some(({ from }) => from === quote.from) ? 0 : `${labelOf(quote.from, language)}: `.length
  const worth = worthOf(utterances)
  const room = utterances.map(({ text }) => text).join(' ').length * L1.share
  const quotes = choose(
    quotesOf(utterances).map((quote) => trimmed(quote, worth)),
    {
      worth,
      cost: (quote, chosen) => (labelLength(quote, chosen) + punctuated(quote).length + 1) / room,
      favour: (quote) =>
        (quote.isQuestion ? favourOf(quote) : 1) *
        (quote.turn === 0 ? 2 : 1) *
        substanceOf(quote, utterances) ** L1.stressOnSubstance,
      most: L1.mostQuotes,
      least: L1.leastGain,
    },
  )
  return scripted(quotes, language)
}
