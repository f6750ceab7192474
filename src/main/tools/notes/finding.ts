import type { Thing } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { stemsOf } from '../../language/cues.ts'
import { noteCuesOf } from '../../language/notes.ts'
import { wordsOf } from '../../language/text.ts'
import { before, without } from '../../language/verbatim.ts'
import { bestMatches } from '../matching.ts'
import { clausesOf } from '../scheduling/subject.ts'

export type Note = Thing<'notes'>

/** A whole letter is known by its start, or it would have a word for every question. */
export const SEARCHED_LENGTH = 400
/** Beyond this many words she is also chatting, and no note will hold most of them. */
const MOST_EXACT_WORDS = 3

/** The words that say what it is about. */
export function subjectOf(text: string, language: Language): string[] {
  const { aboutNotes, joinedNote } = noteCuesOf[language]
  return wordsOf(joinedNote ? without(joinedNote, text) : text).filter(
    (word) => !aboutNotes.test(word) && stemsOf(word, language).length > 0,
  )
}

function startOf(note: Note): string {
  return note.text.slice(0, SEARCHED_LENGTH)
}

function wordsMet(words: string[], text: string, language: Language): number {
  return [...new Set(words)].filter((word) => bestMatches(word, [text], String, language).length > 0).length
}

/** The notes that her words fit best, newest first. With no subject, that is the latest one or all of them. */
export function findNotes(text: string, notes: Note[], language: Language): { found: Note[]; isExact: boolean } {
  const { latest, all, everyNote, compoundTail } = noteCuesOf[language]
  const newestFirst = notes.toSorted((one, other) => other.writtenOn.localeCompare(one.writtenOn) || other.id - one.id)
  const subject = subjectOf(text, language)
  if (subject.length === 0) {
    return { found: latest.test(text) && !all.test(text) ? newestFirst.slice(0, 1) : newestFirst, isExact: true }
  }
  const found = bestMatches(subject.join(' '), newestFirst, startOf, language)
  if (found.length > 0) {
    const met = wordsMet(subject, found.map(startOf).join(' '), language)
    return { found, isExact: met > Math.min(subject.length, MOST_EXACT_WORDS) / 2 }
  }
  if (everyNote.test(text)) return { found: newestFirst, isExact: true }
  const tails = subject.flatMap((word) => compoundTail?.exec(word)?.[0] ?? [])
  return { found: newestFirst.filter((note) => tails.some((tail) => startOf(note).includes(tail))), isExact: false }
}

/** A clause of hers has two of the note's words, or little else than one. */
export function namesNote(text: string, note: Note, language: Language): boolean {
  return clausesOf(text, language).some((clause) => {
    const subject = subjectOf(clause, language)
    return wordsMet(subject, startOf(note), language) > Math.min(subject.length, MOST_EXACT_WORDS) / 2
  })
}

/** She speaks of the thing that the note is about, and not just of where it is: the key, not the vase. */
export function isSubjectOf(text: string, noted: string, language: Language): boolean {
  const thing = subjectOf(before(noted.slice(0, SEARCHED_LENGTH), noteCuesOf[language].placed), language)
  return wordsMet(thing.slice(0, MOST_EXACT_WORDS), text, language) > 0
}

/** Stricter than `isSubjectOf`: "the shed key" and "bilnyckeln" are other keys than the spare one. */
export function isSameThing(text: string, note: Note, language: Language): boolean {
  const { placed, towards } = noteCuesOf[language]
  const noted = stemsOf(before(startOf(note), placed), language)
  const isNoted = (stem: string) =>
    noted.some(
      (own) => own.endsWith(stem) || (Math.abs(own.length - stem.length) <= 1 && wordsMet([stem], own, language) > 0),
    )
  return clausesOf(text, language).some((clause) => {
    const thing = subjectOf(before(clause, placed.test(clause) ? placed : towards), language)
    return thing.length > 0 && stemsOf(thing.join(' '), language).every(isNoted)
  })
}

export function shortened(text: string, length: number): string {
  const line = text.slice(0, length + 1).replaceAll(/\s+/g, ' ')
  return text.length <= length ? line : `${line.slice(0, length).replace(/ \S*$/, '')}…`
}
