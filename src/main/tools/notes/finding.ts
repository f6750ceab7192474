import type { Thing } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { stemsOf } from '../../language/cues.ts'
import { noteCuesOf } from '../../language/notes.ts'
import { wordsOf } from '../../language/text.ts'
import { bestMatches } from '../matching.ts'

export type Note = Thing<'notes'>

/** A whole letter is known by its start, or it would have a word for every question. */
export const SEARCHED_LENGTH = 400
/** Beyond this many words she is also chatting, and no note will hold most of them. */
const MOST_EXACT_WORDS = 3

/** The words that say what it is about. */
export function subjectOf(text: string, language: Language): string[] {
  const { aboutNotes } = noteCuesOf[language]
  return wordsOf(text).filter((word) => !aboutNotes.test(word) && stemsOf(word, language).length > 0)
}

/** The notes that her words fit best, newest first. With no subject, that is the latest one or all of them. */
export function findNotes(text: string, notes: Note[], language: Language): { found: Note[]; isExact: boolean } {
  const { latest, all } = noteCuesOf[language]
  const newestFirst = notes.toSorted((one, other) => other.writtenOn.localeCompare(one.writtenOn) || other.id - one.id)
  const subject = subjectOf(text, language)
  if (subject.length === 0) {
    return { found: latest.test(text) && !all.test(text) ? newestFirst.slice(0, 1) : newestFirst, isExact: true }
  }
  const startOf = (note: Note) => note.text.slice(0, SEARCHED_LENGTH)
  const found = bestMatches(subject.join(' '), newestFirst, startOf, language)
  const met = subject.filter((word) => bestMatches(word, found, startOf, language).length > 0)
  return { found, isExact: met.length > Math.min(subject.length, MOST_EXACT_WORDS) / 2 }
}

export function shortened(text: string, length: number): string {
  const line = text.slice(0, length + 1).replaceAll(/\s+/g, ' ')
  return text.length <= length ? line : `${line.slice(0, length).replace(/ \S*$/, '')}…`
}
