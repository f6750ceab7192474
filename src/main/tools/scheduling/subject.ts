import type { Language } from '../../../shared/vocabulary.ts'
import { stemsOf } from '../../language/cues.ts'
import { schedulingCuesOf } from '../../language/scheduling.ts'
import { plain, sentencesOf } from '../../language/text.ts'
import { globally, unshouted, without } from '../../language/verbatim.ts'
import { withDigits } from '../../understanding/numbers.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { Setting } from '../action.ts'

/** More words than this are a story, and she is asked for a name instead. */
const LONGEST_SUBJECT = 16
/** In a longer message the first clause is as likely to be news as the subject. */
const MOST_CLAUSES_TO_GUESS_FROM = 4

export function clausesOf(text: string, language: Language): string[] {
  return sentencesOf(text)
    .flatMap((sentence) => sentence.split(/[,;:] | [-–] /))
    .flatMap((part) => part.split(schedulingCuesOf[language].clauseBreak))
    .map((clause) => clause.trim())
    .filter(Boolean)
}

/** Her own words, less the politeness and the loose ends that taking out a time leaves. */
export function bareSubject(text: string, language: Language): string {
  const { courtesy, openers, closers } = schedulingCuesOf[language]
  const words = without(courtesy, text).split(/\s+/).filter(plain)
  const first = words.findIndex((word) => !openers.has(plain(word)))
  const last = words.findLastIndex((word) => !closers.has(plain(word)))
  return first < 0
    ? ''
    : words
        .slice(first, last + 1)
        .join(' ')
        .replace(/[.,!?:;]{1,9}$/, '')
}

/** "My hair" becomes "my hairdresser", so that two names for one errand meet. Only for comparing. */
export function inUsualWords(text: string, language: Language): string {
  const { usualWords } = schedulingCuesOf[language]
  return usualWords.reduce((result, [usual, others]) => result.replaceAll(globally(others), usual), text)
}

function hasContent(text: string, language: Language): boolean {
  return stemsOf(withDigits(text, language), language).some((stem) => /\p{L}/u.test(stem))
}

/** Tells "ring Joan at six" from "make it six". */
export function namesAThing(text: string, setting: Setting): boolean {
  const { afterthought, editing, rename, later, earlier, unit } = schedulingCuesOf[setting.language]
  const cues = [afterthought, editing, later, earlier, unit]
  const rest = cues.reduce((left, cue) => without(cue, left), readWhen(text, setting).rest)
  return !rename.test(text) && hasContent(rest, setting.language)
}

/** Her answer when asked what it is about. */
export function namedIn(text: string, language: Language): string | null {
  const name = bareSubject(unshouted(text), language)
  return name && name.split(' ').length <= LONGEST_SUBJECT * 2 ? name : null
}

/**
 * What a request is about: the words after "remind me" or "write down", or else those before them, or else the clause
 * that holds the day or time, or else the first that names anything.
 */
export function subjectOf(text: string, request: RegExp, setting: Setting): string | null {
  const { language } = setting
  const { courtesy, fragment, henceforth } = schedulingCuesOf[language]
  const clauses = clausesOf(unshouted(text), language).map((clause) => {
    const { rest, date, time, repeat } = readWhen(clause, setting)
    const parts = without(courtesy, without(henceforth, rest)).split(request)
    return {
      parts: parts.map((part) => (fragment.test(part.trim()) ? '' : bareSubject(part, language))),
      isDated: date !== null,
      isTimed: (time ?? repeat) !== null,
    }
  })
  const asking = clauses.filter(({ parts }) => parts.length > 1)
  const candidates = [
    ...asking.flatMap(({ parts }) => parts.slice(1)),
    ...[
      ...asking,
      ...clauses.filter(({ isDated }) => isDated).reverse(),
      ...clauses.filter(({ isTimed }) => isTimed),
      ...(clauses.length <= MOST_CLAUSES_TO_GUESS_FROM ? clauses : []),
    ].map(({ parts }) => parts[0] ?? ''),
  ]
  const namesSomething = (words: string) => hasContent(words, language) || /^\p{Lu}{2}/u.test(words)
  const subject = candidates.find(namesSomething) ?? asking[0]?.parts.at(-1)
  return subject && subject.split(' ').length <= LONGEST_SUBJECT ? subject : null
}
