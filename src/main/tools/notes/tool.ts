import { noteMessages } from '../../../shared/messages/tools/notes.ts'
import { isQuestion } from '../../language/cues.ts'
import { noteCuesOf } from '../../language/notes.ts'
import { readSwap } from '../../language/swaps.ts'
import { plain, READ_LENGTH } from '../../language/text.ts'
import { tidied } from '../../language/verbatim.ts'
import { MOST_CHOICES, picked } from '../choosing.ts'
import type { Scene, Step, Tool } from '../tool.ts'
import { addNote, addSecretNote, changeNote, recallNotes, removeNotes } from './actions.ts'
import { findNotes, shortened, subjectOf, type Note } from './finding.ts'
import { verbFor } from './verb.ts'
import { revised, wordsToKeep } from './wording.ts'

interface Edit {
  task: 'change' | 'remove'
  /** The notes that she may mean. */
  ids: number[]
  /** She means every one of them. */
  isAll: boolean
  request: string
  /** The whole new text, if she has given it in an answer. */
  wording: string | null
}

export type Draft = { task: 'add'; text: string } | { task: 'read'; question: string } | Edit

const CHOICE_LENGTH = 60

function notesOf({ ids }: Edit, { things }: Scene): Note[] {
  return ids.flatMap((id) => things.notes.get(id) ?? [])
}

function labelOf(note: Note): string {
  return shortened(note.text, CHOICE_LENGTH)
}

function edit(task: Edit['task'], request: string, { things, language }: Scene): Edit {
  const notes = things.notes.all()
  const { found } = findNotes(request, notes, language)
  const isAll = task === 'remove' && noteCuesOf[language].all.test(request) && subjectOf(request, language).length === 0
  return { task, ids: found.map(({ id }) => id), isAll, request, wording: null }
}

function addingStep(text: string, { language }: Scene): Step {
  if (!text) return { ask: { about: 'text', text: noteMessages[language].whatToNote } }
  return { call: (noteCuesOf[language].secret.test(text) ? addSecretNote : addNote).with({ text }) }
}

function editStep(draft: Edit, scene: Scene): Step {
  const { language } = scene
  const t = noteMessages[language]
  const chosen = notesOf(draft, scene)
  const [note] = chosen
  if (!note) return { say: t.noNote }
  if (chosen.length > 1 && !draft.isAll) {
    return { ask: { about: 'note', text: t.whichNote, choices: chosen.slice(0, MOST_CHOICES).map(labelOf) } }
  }
  if (draft.task === 'remove') return { call: removeNotes.with({ chosen }) }
  const text = draft.wording ?? revised(note.text, draft.request, language)
  return text
    ? { call: changeNote.with({ note, text }) }
    : { ask: { about: 'text', text: t.changeToWhat(labelOf(note)) } }
}

function withChosenNote(draft: Edit, text: string, offered: Note[], { language }: Scene): Edit | null {
  const button = picked(text, offered, offered.map(labelOf))
  const { found } = findNotes(text, offered, language)
  const chosen = button ? [button] : found
  const isNarrower = chosen.length === 1 || (chosen.length > 0 && chosen.length < offered.length)
  return isNarrower ? { ...draft, ids: chosen.map(({ id }) => id), isAll: false } : null
}

export const notes: Tool<Draft> = {
  actions: [addNote, addSecretNote, recallNotes, changeNote, removeNotes],

  begin({ text, verb }, scene) {
    const request = tidied(text.slice(0, READ_LENGTH))
    const task = verbFor(request, verb, scene)
    if (task === 'add') return { task, text: wordsToKeep(tidied(text), scene.language) }
    return task === 'read' ? { task, question: request } : edit(task, request, scene)
  },

  amend(draft, { text: said, about, isAside }, scene) {
    const { language } = scene
    const text = tidied(said)
    if (draft.task === 'read') return null
    if (draft.task !== 'add' && about === 'note') {
      return isAside && isQuestion(text, language) ? null : withChosenNote(draft, text, notesOf(draft, scene), scene)
    }
    if (isAside || !plain(text)) return null
    if (draft.task === 'add') return about === null ? null : { ...draft, text: wordsToKeep(text, language) }
    if (draft.task === 'remove') {
      const others = scene.things.notes.all().filter(({ id }) => !draft.ids.includes(id))
      return subjectOf(text, language).length > 0 ? withChosenNote(draft, text, others, scene) : null
    }
    if (about === null) return readSwap(text, language) ? { ...draft, request: text, wording: null } : null
    const [note] = notesOf(draft, scene)
    return { ...draft, wording: (note && revised(note.text, text, language)) ?? text }
  },

  next(draft, scene) {
    if (draft.task === 'add') return addingStep(draft.text, scene)
    return draft.task === 'read' ? { call: recallNotes.with({ question: draft.question }) } : editStep(draft, scene)
  },
}
