import { describe } from '../../../shared/describe-thing.ts'
import { thingMessages } from '../../../shared/messages/things.ts'
import { PAGE_KINDS, type PageKind } from '../../../shared/things-view.ts'
import type { Thing } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { Shelves } from '../../storage/things.ts'
import { excerptOf } from './excerpt.ts'
import { coverageOf, mentionOf, type Term } from './terms.ts'

export interface FoundThing {
  kind: PageKind
  id: number
  /** In the words of its own page, with its dates. */
  text: string
  coverage: number
}

/** What each tool's records are found by. */
const WORDS: { [Of in PageKind]: (thing: Thing<Of>) => (string | null)[] } = {
  reminders: ({ text }) => [text],
  events: ({ title }) => [title],
  items: ({ text, list }) => [text, list],
  bills: ({ payee, reference }) => [payee, reference],
  contacts: ({ name, relation, phone, email, address }) => [name, relation, phone, email, address],
  notes: ({ text }) => [text],
  drafts: ({ to, body }) => [to, body],
}

/** The saved things that hold any of the words, best and then newest first. */
export function findThings(
  shelves: Shelves,
  all: Term[],
  viewpoint: { language: Language; now: number },
  limit: number,
): FoundThing[] {
  const terms = all.filter(({ isCommon }) => !isCommon)
  const { language } = viewpoint
  const isMentioned = mentionOf(terms)

  function scored<Of extends PageKind>(kind: Of) {
    return shelves[kind].all().flatMap((thing) => {
      const words = WORDS[kind](thing).join(' ')
      const coverage = isMentioned(words) ? coverageOf(excerptOf(words, terms, language), terms) : 0
      return coverage > 0 ? { kind, id: thing.id, coverage, text: () => inWords(kind, thing) } : []
    })
  }

  function inWords<Of extends PageKind>(kind: Of, thing: Thing<Of>): string {
    const {
      title,
      phone,
      details = [],
      body,
      outstanding,
      settled,
    } = describe(kind, thing, { ...viewpoint, t: thingMessages[language] })
    return [title, phone, ...details, body && excerptOf(body, terms, language), outstanding, settled]
      .filter(Boolean)
      .join('. ')
  }

  return (terms.length > 0 ? PAGE_KINDS : [])
    .flatMap(scored)
    .sort((first, second) => second.coverage - first.coverage || second.id - first.id)
    .slice(0, limit)
    .map((found) => ({ ...found, text: found.text() }))
}
