import type { Language } from '../../shared/vocabulary.ts'
import { isQuestion, stemsOf } from '../language/cues.ts'
import { MEMORY_CUES } from '../language/memory.ts'
import { plain, READ_LENGTH, sentencesOf } from '../language/text.ts'
import type { Message } from '../storage/messages.ts'
import { excerptOf } from './search/excerpt.ts'
import type { Query } from './search/query.ts'
import type { Ranked } from './search/ranking.ts'
import type { FoundThing } from './search/saved-things.ts'
import { coverageOf, type Term } from './search/terms.ts'

/** What a message asks to have looked up, if anything. */
export type Asking = 'aboutHer' | 'whatWasSaid' | 'whatLindenSaid' | null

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
  /** False if these are only the nearest, and may be about something else. */
  isSure: boolean
  /** Some saved thing has one of her words, however slight the match. */
  isAnySaved: boolean
}

interface Findings {
  query: Query
  terms: Term[]
  ranked: Ranked[]
  things: FoundThing[]
  messageOf: (id: number) => Message | undefined
}

type Candidate = Quote & { coverage: number; fit: number; isCorrection: boolean }

/** A fit is the share of her words that a message has, plus its likeness in meaning. */
const FIT = { unasked: 1.15, sure: 0.95, near: 0.6, rival: 0.2 }
/** The embedding model finds all Swedish alike, so its likeness there is held to a middling value. */
const SWEDISH_LIKENESS = { base: 0.3, share: 0.3 }
const THING_COVERAGE = 0.6
const MOST = { candidates: 40, quotes: 3 }

export function askingOf(text: string, language: Language): Asking {
  const cues = MEMORY_CUES[language]
  const words = plain(sentencesOf(text.slice(0, READ_LENGTH)).slice(-2).join(''))
  if (cues.asksWhatWasSaid.test(words)) return cues.asksWhatLindenSaid.test(words) ? 'whatLindenSaid' : 'whatWasSaid'
  return cues.asksAboutHer.test(words) && !cues.asksAdvice.test(words) ? 'aboutHer' : null
}

/** The few things from before that bear on her message. Nothing is better than something beside the point. */
export function recalled(findings: Findings, request: RecallRequest): Recall {
  const { asking } = request
  const candidates = candidatesOf(findings, request).sort((first, second) => second.fit - first.fit)
  const things = asking ? findings.things.filter(({ coverage }) => coverage >= THING_COVERAGE).slice(0, 1) : []
  const isAnySaved = findings.things.length > 0
  const [best] = candidates
  if (!best || best.fit < (asking ? FIT.near : FIT.unasked))
    return { quotes: [], things, isAnySaved, isSure: things.length > 0 }

  const isSure = best.fit >= FIT.sure
  if (!isSure && things.length > 0) return { quotes: [], things, isAnySaved, isSure: true }
  const rivals = asking ? candidates.filter(({ fit }) => fit >= Math.max(FIT.near, best.fit - FIT.rival)) : []
  const corrections = candidates.filter((one) => corrects(one, best, findings.query.language))
  const latest = corrections.toSorted((first, second) => first.message.id - second.message.id).at(-1)
  const chosen = [best, latest ?? correctionAfter(best, findings), ...rivals].filter((quote) => quote !== undefined)
  const distinct = chosen.filter(({ text }, index) => chosen.findIndex((other) => other.text === text) === index)
  const quotes = distinct.slice(0, MOST.quotes).map(({ message, text }) => ({ message, text }))
  return { quotes: quotes.sort(byTime), things, isAnySaved, isSure }
}

function byTime({ message: first }: Quote, { message: second }: Quote): number {
  return first.timestamp - second.timestamp || first.id - second.id
}

function candidatesOf({ query, terms, ranked }: Findings, request: RecallRequest): Candidate[] {
  const named = terms.filter(({ isCommon }) => !isCommon)
  const { period, speaker } = query
  return ranked
    .filter(({ message }) => isUsable(message, request))
    .slice(0, MOST.candidates)
    .flatMap(({ message, similarity }) => {
      const { language, timestamp, metadata } = message
      const quote = quoteOf(message, named, request.asking)
      if (!quote.text || (speaker && metadata.speaker?.toLowerCase() !== speaker)) return []
      if (period && (timestamp < period.from || timestamp >= period.until)) return []
      // "What did we talk about yesterday?" names a day and no subject.
      const coverage = named.length === 0 && period ? 1 : coverageOf(quote.text, named)
      const likeness = language === 'sv' ? SWEDISH_LIKENESS.base + SWEDISH_LIKENESS.share * similarity : similarity
      const isCorrection = MEMORY_CUES[language].correction.test(plain(quote.text))
      return { ...quote, coverage, fit: coverage + likeness, isCorrection }
    })
}

/** A model's reply is no source of fact, a request is not a statement, and what she said in danger is not brought up. */
function isUsable(message: Message, { asking, inPrompt }: RecallRequest): boolean {
  const { role, state, isForgotten, conversationId, position, metadata } = message
  if (isForgotten || state !== 'done' || metadata.author === 'code') return false
  if (!asking && conversationId === inPrompt.conversationId && (position ?? 0) >= inPrompt.from) return false
  if (/^(?:safety|help)\.|^chat\.letter/.test(metadata.intent ?? '')) return false
  const isLindens = role === 'assistant' && !metadata.speaker
  return isLindens === (asking === 'whatLindenSaid')
}

function quoteOf({ id, role, timestamp, content, language, metadata }: Message, terms: Term[], asking: Asking): Quote {
  const wantsTopics = asking === 'whatWasSaid' && terms.length === 0
  const statements = sentencesOf(content.slice(0, READ_LENGTH)).filter(
    (sentence) => !askingOf(sentence, language) && (wantsTopics || !isQuestion(sentence, language)),
  )
  return {
    message: { id, role, timestamp, speaker: metadata.speaker ?? null },
    text: excerptOf(statements.join(''), terms, language),
  }
}

function corrects(later: Candidate, earlier: Candidate, language: Language): boolean {
  if (!later.isCorrection || byTime(later, earlier) <= 0) return false
  const shared = new Set(stemsOf(later.text, language)).intersection(new Set(stemsOf(earlier.text, language)))
  return later.fit >= FIT.near && shared.size >= (later.coverage >= earlier.coverage / 2 ? 1 : 2)
}

/** "No, sorry, the 14th" names nothing, and is known only by coming next. */
function correctionAfter({ message: { id } }: Quote, { messageOf }: Findings): Quote | undefined {
  const next = messageOf(id + 2)
  const isCorrection =
    next && !next.isForgotten && MEMORY_CUES[next.language].secondThought.test(plain(next.content.slice(0, 100)))
  return isCorrection && next.beatId === messageOf(id)?.beatId ? quoteOf(next, [], null) : undefined
}
