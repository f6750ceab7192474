import type { Language } from '../../../shared/vocabulary.ts'
import { listCuesOf } from '../../language/lists.ts'
import { noteCuesOf } from '../../language/notes.ts'
import { readSwap, swapped } from '../../language/swaps.ts'
import { plain, wordsOf } from '../../language/text.ts'
import { after, everyMatch, trimmed } from '../../language/verbatim.ts'
import { isSubjectOf } from './finding.ts'

const NUMBER = /\d+(?:[.,/ ]\d+)*/g
/** Fewer words than this are not a statement that could stand as a note. */
const FEWEST_WORDS = 3

function withoutLooseEnds(text: string): string {
  const kept = text
    .replace(/^[\s,.:;!?–-]+/, '')
    .trimEnd()
    .replace(/[,:;]$/, '')
  return plain(kept) ? kept : ''
}

/** Her words, less only those that ask Linden to keep them. */
export function wordsToKeep(text: string, language: Language): string {
  const { keepOpening, keepClosing, keepWithin } = noteCuesOf[language]
  const opened = text.replace(keepOpening, '')
  const inner = opened.replace(keepClosing, '')
  const within = opened === text ? keepWithin.exec(inner) : null
  return withoutLooseEnds(within ? inner.slice(0, within.index) + after(within).trimStart() : inner)
}

/** Her words, less those that ask for a change. */
function correctionIn(text: string, language: Language): string {
  const { changeOpening, changeClosing } = noteCuesOf[language]
  const statement = withoutLooseEnds(wordsToKeep(text, language).replace(changeOpening, '').replace(changeClosing, ''))
  return wordsOf(statement).length >= FEWEST_WORDS ? statement : ''
}

function withSwap(note: string, text: string, language: Language): string | null {
  const swap = readSwap(text, language)
  if (!swap) return null
  const [oldNumber, ...otherNumbers] = note.match(NUMBER) ?? []
  const [newNumber] = swap.to.match(NUMBER) ?? []
  const isLikeForLike = wordsOf(swap.to).length <= wordsOf(swap.from).length + 1
  if (newNumber && oldNumber && otherNumbers.length === 0 && wordsOf(swap.to.replace(newNumber, '')).length <= 1) {
    return note.replace(oldNumber, newNumber)
  }
  const hasRoom = !wordsOf(note.replace(swap.from, '')).includes(wordsOf(swap.to)[0] ?? '')
  return isLikeForLike && hasRoom ? swapped(note, swap) : null
}

/** A note of where a thing is keeps its own words for the thing, and takes the last new place that she gives. */
function withNewPlace(note: string, text: string, language: Language): string | null {
  const { placed, newPlace } = noteCuesOf[language]
  const old = placed.exec(note)?.groups?.['place']
  if (!old || !trimmed(note).endsWith(old)) return null
  const places = everyMatch(text, newPlace).map(({ groups }) => trimmed(groups?.['place'] ?? ''))
  const place = places.findLast((each) => !plain(note).includes(plain(each)))
  return place ? note.replace(old, () => place) : null
}

/** "Green vase", said of a note that ends in "blue vase". */
function withNewQuality(note: string, text: string, language: Language): string | null {
  const [old = '', thing = ''] = wordsOf(note).slice(-2)
  const said = wordsOf(text)
  const fresh = said.find((word, index) => said[index + 1] === thing && word !== old) ?? ''
  const isQuality = (word: string) => listCuesOf[language].quality.test(word)
  return isQuality(old) && isQuality(fresh) ? swapped(note, { from: old, to: fresh }) : null
}

/** What a note says after her correction. Null if she has not said. */
export function revised(note: string, text: string, language: Language): string | null {
  const { extend, change } = noteCuesOf[language]
  const extended = (words: string) => `${trimmed(note)}. ${words}`
  const extension = extend.map((cue) => cue.exec(text)?.groups?.['words']).find((words) => words !== undefined)
  if (extension !== undefined) return plain(extension) ? extended(extension.trim()) : null

  const exact = withSwap(note, text, language)
  if (exact) return exact
  const statement = correctionIn(text, language)
  const moved = withNewPlace(note, text, language) ?? withNewQuality(note, text, language)
  if (moved || !statement || change.test(statement)) return moved
  // "It is 4471 now" could never be found again on its own.
  return isSubjectOf(statement, note, language) ? statement : extended(statement)
}
