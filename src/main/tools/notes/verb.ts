import { isQuestion } from '../../language/cues.ts'
import { noteCuesOf } from '../../language/notes.ts'
import type { Verb } from '../../understanding/verbs.ts'
import type { Scene } from '../tool.ts'
import { findNotes, isSameThing, isSubjectOf, namesNote } from './finding.ts'

export type NoteVerb = Exclude<Verb, 'outside'>

/** What her words plainly ask of a saved note that they name. */
export function noteVerbIn(text: string, { things, language }: Scene): NoteVerb | null {
  const { note, discard, change, moved, seeking, placed } = noteCuesOf[language]
  const [saved] = findNotes(text, things.notes.all(), language).found
  if (!saved) return null
  const isNamed = namesNote(text, saved, language)
  const isItsSubject = isSubjectOf(text, saved.text, language)
  if (note.test(text) && isItsSubject && change.test(text)) return 'change'
  if (note.test(text) && isItsSubject && discard.test(text) && !moved.test(text)) return 'remove'
  const isMoved = placed.test(saved.text) && moved.test(text) && !isQuestion(text, language)
  if (isMoved && isSameThing(text, saved, language)) return 'change'
  return isNamed && seeking.test(text) ? 'read' : null
}

/** Plain words come first, then what is saved, and last the fitted guess, if it can be carried out. */
export function verbFor(text: string, guess: Verb, scene: Scene): NoteVerb {
  const { language } = scene
  const cues = noteCuesOf[language]
  const ofSaved = noteVerbIn(text, scene)
  if (cues.keep.test(text)) return ofSaved === 'change' ? ofSaved : 'add'
  if (cues.change.test(text) || cues.extend.test(text)) return 'change'
  if (cues.remove.test(text)) return 'remove'
  if (cues.recall.test(text)) return 'read'
  // "In case I can't find it, the key is in the tin" tells, though it has the words of looking.
  if (ofSaved && (ofSaved !== 'read' || !cues.placed.test(text))) return ofSaved
  if (guess === 'add' || guess === 'outside') return 'add'

  const isTelling = guess !== 'remove' && cues.placed.test(text) && !isQuestion(text, language)
  const isNoted = scene.things.notes
    .all()
    .some((note) => isSameThing(text, note, language) || namesNote(text, note, language))
  const isAsking = cues.seeking.test(text) || cues.note.test(text) || isNoted
  return isTelling && !isAsking ? 'add' : guess
}
