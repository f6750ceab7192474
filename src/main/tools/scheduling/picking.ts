import { schedulingMessages } from '../../../shared/messages/tools/scheduling.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { schedulingCuesOf } from '../../language/scheduling.ts'
import { without } from '../../language/verbatim.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { When } from '../../understanding/when/when.ts'
import type { Setting } from '../action.ts'
import { MOST_CHOICES, picked, preferring } from '../choosing.ts'
import { bestMatches } from '../matching.ts'
import type { Question } from '../tool.ts'
import { inUsualWords, namesAThing } from './subject.ts'

/** A reminder or a diary entry, as she might point it out. */
export interface Candidate {
  id: number
  name: string
  label: string
  time: string | null
  fallsWithin: (span: Span) => boolean
}

export type Span = NonNullable<When['span']>

/** The things that she may mean. Where nothing in her words fitted, it is all of them and she is asked. */
export interface Selection {
  ids: number[]
  isFound: boolean
}

const MOST_LINES = 12
const HOURS = { morning: ['00:00', '11:30'], afternoon: ['11:30', '17:00'], evening: ['17:00', '24:00'] } as const

export function spanOf({ date, span }: When): Span | null {
  return span ?? (date === null ? null : { from: date, to: date })
}

/** Whether a time of day fits "the two o'clock one" or "the evening one". Null if she said no such thing. */
export function hourTest(text: string, setting: Setting): ((time: string | null) => boolean) | null {
  const said = readWhen(text, setting)
  if (said.time !== null) return (time) => time !== null && (time === said.time || time === said.otherTime)
  const { partsOfDay } = schedulingCuesOf[setting.language]
  const part = (['morning', 'afternoon', 'evening'] as const).find((each) => partsOfDay[each].test(text))
  return part ? (time) => time !== null && time >= HOURS[part][0] && time < HOURS[part][1] : null
}

/** Those that her words name best. Another name for the same errand counts, but for less than its own. */
export function namedBy(words: string, candidates: Candidate[], language: Language): Candidate[] {
  const withUsual = (text: string) => `${text} ${inUsualWords(text, language)}`
  return bestMatches(withUsual(words), candidates, ({ name }) => withUsual(name), language)
}

/** Narrows by name, then day, then hour. */
export function select(text: string, candidates: Candidate[], setting: Setting): Selection {
  const when = readWhen(text, setting)
  const span = spanOf(when)
  const fitsHour = hourTest(text, setting)
  const words = without(schedulingCuesOf[setting.language].instead, when.rest)
  const named = namedBy(words, candidates, setting.language)
  const clues = [
    (candidate: Candidate) => named.includes(candidate),
    (candidate: Candidate) => span !== null && candidate.fallsWithin(span),
    (candidate: Candidate) => fitsHour?.(candidate.time) ?? false,
  ]
  const isTheOnlyOne = candidates.length === 1 && span === null && !namesAThing(text, setting)
  const left = clues.reduce(preferring, candidates)
  return { ids: left.map(({ id }) => id), isFound: isTheOnlyOne || clues.some((fits) => candidates.some(fits)) }
}

export function selected<Thing extends { id: number }>({ ids }: Selection, things: Thing[]): Thing[] {
  return things.filter(({ id }) => ids.includes(id))
}

/** The one thing that she means, once that is certain. */
export function theOne<Thing extends { id: number }>(selection: Selection, things: Thing[]): Thing | undefined {
  const [only, ...others] = selected(selection, things)
  return selection.isFound && others.length === 0 ? only : undefined
}

/** Null where there is nothing to choose from. */
export function whichOne(selection: Selection, candidates: Candidate[], language: Language): Question | null {
  const t = schedulingMessages[language]
  const choices = selected(selection, candidates)
    .slice(0, MOST_CHOICES)
    .map(({ label }) => label)
  return choices.length === 0 ? null : { about: 'which', text: selection.isFound ? t.whichOne : t.notFound, choices }
}

/** Her answer to `whichOne`. Null if it points to none. */
export function chosen(text: string, candidates: Candidate[], setting: Setting): Selection | null {
  const one = picked(
    text,
    candidates,
    candidates.map(({ label }) => label),
  )
  const selection = one ? { ids: [one.id], isFound: true } : select(text, candidates, setting)
  return selection.isFound ? selection : null
}

export function bulleted(heading: string, labels: string[], language: Language): string {
  const lines = [heading, ...labels.slice(0, MOST_LINES).map((label) => `- ${label}`)].join('\n')
  return labels.length > MOST_LINES
    ? `${lines}\n\n${schedulingMessages[language].more(labels.length - MOST_LINES)}`
    : lines
}
