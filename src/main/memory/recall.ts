import type { PageKind } from '../../shared/things-view.ts'
import { isQuestion } from '../language/cues.ts'
import { MEMORY_CUES } from '../language/memory.ts'
import { plain, READ_LENGTH, sentencesOf, wordsOf } from '../language/text.ts'
import type { Message } from '../storage/messages.ts'
import { askingOf, needsHerWords, type Asking } from './asking.ts'
import { excerptOf } from './search/excerpt.ts'
import type { Query } from './search/query.ts'
import type { Ranked } from './search/ranking.ts'
import type { FoundThing } from './search/saved-things.ts'
import { coverageOf, type Term } from './search/terms.ts'

export interface RecallRequest {
  asking: Asking
  /** These messages are in the prompt already. */
  inPrompt: { conversationId: number; from: number }
}

export interface Quote {
  message: Pick<Message, 'id' | 'role' | 'timestamp'> & { speaker: string | null }
  text: string
}

export interface Recall {
  /** Oldest first, so that a correction has the last word. */
  quotes: Quote[]
  things: FoundThing[]
  /** `sure` names the same things as her question. What is only `near` may be about something else. */
  strength: 'sure' | 'likely' | 'near' | 'none'
  /** One of the quotes puts an earlier one right. */
  isCorrected?: boolean
  /** The kinds in which some saved thing has one of her words, however slight the match. */
  savedKinds: PageKind[]
}

interface Findings {
  query: Query
  terms: Term[]
  ranked: Ranked[]
  things: FoundThing[]
  messageOf: (id: number) => Message | undefined
  termsOf: (words: string[]) => Term[]
}

type Candidate = Quote & { coverage: number; fit: number }

/** A fit is likeness in meaning plus a share for her words. The embedding model finds all Swedish much alike. */
const FIT_OF = {
  en: (similarity: number, coverage: number) => similarity + 0.25 * coverage,
  sv: (similarity: number, coverage: number) => 0.15 + 0.15 * similarity + 0.45 * coverage,
}
const FIT = { unasked: 0.68, sure: 0.55, likely: 0.47, near: 0.34, rival: 0.13 }
const COVERAGE = { sure: 0.62, ofThing: 0.6, ofCorrected: 0.22 }
const SECOND_THOUGHT_MS = 10 * 60_000
const MOST = { candidates: 60, quotes: 3, characters: 340, rareHolders: 50 }

/** The few things from before that bear on her message. */
export function recalled(findings: Findings, request: RecallRequest): Recall {
  const { asking } = request
  const things = asking ? findings.things.filter(({ coverage }) => coverage >= COVERAGE.ofThing).slice(0, 1) : []
  const savedKinds = findings.things.map(({ kind }) => kind)
  const candidates = candidatesOf(findings, request).sort((first, second) => second.fit - first.fit)
  const isSure = ({ fit, coverage }: Candidate) => fit >= FIT.sure && coverage >= COVERAGE.sure
  const [best, ...others] = things.length > 0 ? candidates.filter(isSure) : candidates
  // Unless she has asked, nothing is better than something beside the point.
  const least = needsHerWords(asking) ? FIT.near : asking ? FIT.likely : FIT.unasked
  if (!best || best.fit < least)
    return { quotes: [], things, savedKinds, strength: things.length > 0 ? 'sure' : 'none' }

  const needed = [best, ...correctionsOf(best, candidates, findings, request).slice(-1)]
  const rivals = asking
    ? others.filter((other) => other.fit >= Math.max(least, best.fit - FIT.rival) && (isSure(other) || !isSure(best)))
    : []
  const quotes: Quote[] = []
  for (const quote of [...needed, ...rivals]) {
    const { message, text } = quote
    const hasRoom =
      quotes.length < MOST.quotes && [...quotes, quote].map((one) => one.text).join('').length <= MOST.characters
    if ((hasRoom || needed.includes(quote)) && quotes.every((other) => other.text !== text))
      quotes.push({ message, text })
  }
  return {
    quotes: quotes.sort(byTime),
    isCorrected: needed.length > 1,
    things,
    savedKinds,
    strength: isSure(best) ? 'sure' : best.fit >= FIT.likely ? 'likely' : 'near',
  }
}

function byTime({ message: first }: Quote, { message: second }: Quote): number {
  return first.timestamp - second.timestamp || first.id - second.id
}

function candidatesOf(
  { query: { period, speaker, language }, terms, ranked }: Findings,
  request: RecallRequest,
): Candidate[] {
  const named = terms.filter(({ isCommon }) => !isCommon)
  const isInPeriod = (time: number) => !period || (time >= period.from && time < period.until)
  // "What did we talk about yesterday?" names a day and no subject.
  const wantsAnything = named.length === 0 && period !== null
  return ranked
    .filter(({ message }) => isUsable(message, request) && isInPeriod(message.timestamp))
    .filter(({ message }) => !speaker || message.metadata.speaker?.toLowerCase() === speaker)
    .toSorted(
      (first, second) =>
        FIT_OF[language](second.similarity, second.own) - FIT_OF[language](first.similarity, first.own),
    )
    .slice(0, MOST.candidates)
    .flatMap(({ message, similarity }) => {
      const quote = quoteOf(message, named, wantsAnything || request.asking === 'whatWasSaid')
      const coverage = wantsAnything ? 1 : coverageOf(quote.text, named)
      return quote.text ? { ...quote, coverage, fit: FIT_OF[language](wantsAnything ? 1 : similarity, coverage) } : []
    })
}

/** A model's reply is no source of fact, and what she said in danger is not brought up unasked. */
function isUsable(message: Message, { asking, inPrompt }: RecallRequest): boolean {
  const { role, state, isForgotten, conversationId, position, metadata } = message
  if (isForgotten || state !== 'done' || metadata.author === 'code' || metadata.isFromMemory) return false
  if (!needsHerWords(asking) && conversationId === inPrompt.conversationId && (position ?? 0) >= inPrompt.from)
    return false
  if (metadata.intent?.startsWith(needsHerWords(asking) ? 'safety.self-harm' : 'safety.')) return false
  const isLindens = role === 'assistant' && !metadata.speaker
  return isLindens === (asking === 'whatLindenSaid')
}

function quoteOf(
  { id, role, timestamp, content, language, metadata }: Message,
  terms: Term[],
  keepsQuestions = false,
): Quote {
  const sentences = sentencesOf(content.slice(0, READ_LENGTH)).filter(
    (sentence) => !isQuestion(sentence, language) || (keepsQuestions && !needsHerWords(askingOf(sentence, language))),
  )
  const message = { id, role, timestamp, speaker: metadata.speaker ?? null }
  return { message, text: excerptOf(sentences.join(''), terms, language) }
}

/** Later words that put `quote` right, oldest first. They may share more with it than with her question. */
function correctionsOf(quote: Candidate, candidates: Candidate[], findings: Findings, request: RecallRequest): Quote[] {
  const { messageOf, termsOf, query } = findings
  const { correction, secondThought } = MEMORY_CUES[query.language]
  const rare = termsOf(wordsOf(quote.text)).filter(
    ({ isCommon, exact }) => !isCommon && exact.length <= MOST.rareHolders,
  )
  const usable = (id: number) =>
    [messageOf(id)].filter((one) => one !== undefined).filter((one) => isUsable(one, request))

  const sharing = [...new Set(rare.flatMap(({ exact }) => exact))]
    .filter((id) => rare.filter(({ exact }) => exact.includes(id)).length > 1)
    .flatMap(usable)
    .filter(({ content }) => coverageOf(content.slice(0, READ_LENGTH), rare) >= COVERAGE.ofCorrected)
    .map((message) => quoteOf(message, rare))
  const alike = candidates.filter(
    ({ fit, text }) =>
      fit >= Math.max(FIT.likely, quote.fit - 2 * FIT.rival) && coverageOf(text, rare) >= COVERAGE.ofCorrected / 2,
  )
  // "No, sorry, the 14th" names nothing, and is known only by coming next.
  const next = usable(quote.message.id + 2)
    .filter((one) => isSoonAfter(one, messageOf(quote.message.id)))
    .filter(({ content }) => secondThought.test(plain(content.slice(0, 100))))

  return [
    ...[...sharing, ...alike].filter(({ text }) => correction.test(plain(text))),
    ...next.map((message) => quoteOf(message, [])),
  ]
    .filter((later) => later.text && byTime(later, quote) > 0)
    .sort(byTime)
}

function isSoonAfter(later: Message, earlier: Message | undefined): boolean {
  return later.conversationId === earlier?.conversationId && later.timestamp - earlier.timestamp < SECOND_THOUGHT_MS
}
