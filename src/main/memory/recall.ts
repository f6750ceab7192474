import type { PageKind } from '../../shared/things-view.ts'
import { needsHerWords } from './asking.ts'
import { correctionOf, type History } from './corrections.ts'
import { byTime, isUsable, quoteOf, type Quote, type RecallRequest } from './quotes.ts'
import type { Query } from './search/query.ts'
import type { Ranked } from './search/ranking.ts'
import type { FoundThing } from './search/saved-things.ts'
import { coverageOf, type Term } from './search/terms.ts'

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

interface Findings extends History {
  query: Query
  terms: Term[]
  ranked: Ranked[]
  things: FoundThing[]
}

type Candidate = Quote & { coverage: number; fit: number }

/** A fit is likeness in meaning plus a share for her words. The embedding model finds all Swedish much alike. */
const FIT_OF = {
  en: (similarity: number, coverage: number) => similarity + 0.25 * coverage,
  sv: (similarity: number, coverage: number) => 0.15 + 0.15 * similarity + 0.5 * coverage,
}
const FIT = { unasked: 0.68, sure: 0.55, likely: 0.47, near: 0.34, rival: 0.13 }
const COVERAGE = { sure: 0.62, ofThing: 0.6 }
const MOST = { candidates: 60, quotes: 3, characters: 340 }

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

  const alike = candidates.filter(({ fit }) => fit >= Math.max(FIT.likely, best.fit - 2 * FIT.rival))
  const correction = correctionOf(best, { ...findings, language: findings.query.language, request, alike })
  const needed = correction ? [best, correction] : [best]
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
