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
  const { found } = findNotes(text, scene.things.notes.all(), language)
  const isAsking = isQuestion(text, language) || cues.seeking.test(text)
  const isTelling = cues.placed.test(text) && !isQuestion(text, language)
  // A second note of where the same thing is would contradict the first.
  const hasMoved =
    cues.newPlace.test(text) && found.some((note) => cues.placed.test(note.text) && isSameThing(text, note, language))

  if (cues.keep.test(text)) return hasMoved ? 'change' : 'add'
  if (cues.change.test(text) || cues.extend.some((cue) => cue.test(text))) return 'change'
  if (cues.remove.test(text)) return 'remove'
  if (cues.recall.test(text)) return 'read'
  const ofSaved = noteVerbIn(text, scene)
  // "In case I can't find it, the key is in the tin" tells, though it has the words of looking.
  if (ofSaved && !(ofSaved === 'read' && isTelling)) return ofSaved

  const isNoted = found.some((note) => isSubjectOf(text, note.text, language))
  if (guess === 'add' || guess === 'outside') {
    if (hasMoved && !isAsking) return 'change'
    return isNoted && cues.seeking.test(text) && !isTelling && !cues.note.test(text) ? 'read' : 'add'
  }
  const isOther = !found.some((note) => isSameThing(text, note, language) || namesNote(text, note, language))
  return guess !== 'remove' && isTelling && isOther && !isAsking && !cues.note.test(text) ? 'add' : guess
}
