import type { Language } from '../../shared/vocabulary.ts'
import { MEMORY_CUES } from '../language/memory.ts'
import { plain, READ_LENGTH, wordsOf } from '../language/text.ts'
import type { Message } from '../storage/messages.ts'
import { byTime, isUsable, quoteOf, type Quote, type RecallRequest } from './quotes.ts'
import { coverageOf, type Term } from './search/terms.ts'

export interface History {
  messageOf: (id: number) => Message | undefined
  termsOf: (words: string[]) => Term[]
}

interface Search extends History {
  language: Language
  request: RecallRequest
  /** Other messages that fit her question nearly as well. */
  alike: Quote[]
}

/** The share of a quote's rare words that a correction has. Less will do where something else ties the two. */
const SHARED = { alone: 0.22, tied: 0.1 }
const RARE_UP_TO = 50
const SECOND_THOUGHT_MS = 10 * 60_000

/** The latest words that put `quote` right. They may share more with it than with her question. */
export function correctionOf(
  quote: Quote,
  { messageOf, termsOf, language, request, alike }: Search,
): Quote | undefined {
  const { correction, secondThought } = MEMORY_CUES[language]
  const rare = termsOf(wordsOf(quote.text)).filter(({ isCommon, exact }) => !isCommon && exact.length <= RARE_UP_TO)
  const usable = (id: number) => [messageOf(id) ?? []].flat().filter((message) => isUsable(message, request))

  function isOnIt({ id, content }: Message): boolean {
    const text = content.slice(0, READ_LENGTH)
    const coverage = coverageOf(text, rare)
    if (coverage >= SHARED.tied && [text, quote.text].every((one) => /\d/.test(one))) return true
    return coverage >= SHARED.alone && rare.filter(({ exact }) => exact.includes(id)).length > 1
  }

  // "No, sorry, the 14th" names nothing, and is known only by coming next.
  function isSecondThought({ conversationId, timestamp, content }: Message): boolean {
    const isNext =
      conversationId === messageOf(quote.message.id)?.conversationId &&
      timestamp - quote.message.timestamp < SECOND_THOUGHT_MS
    return isNext && secondThought.test(plain(content.slice(0, READ_LENGTH)))
  }

  const sharing = [...new Set(rare.flatMap(({ exact }) => exact))].flatMap(usable).filter(isOnIt)
  const onIt = [
    ...sharing.map((message) => quoteOf(message, rare)),
    ...alike.filter(({ text }) => coverageOf(text, rare) >= SHARED.tied),
  ]
  const next = usable(quote.message.id + 2).filter(isSecondThought)
  return [...onIt.filter(({ text }) => correction.test(plain(text))), ...next.map((message) => quoteOf(message, []))]
    .filter((later) => later.text && byTime(later, quote) > 0)
    .sort(byTime)
    .at(-1)
}
