import { z } from 'zod'
import { dateInWords } from '../../../shared/dates.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { noteMessages } from '../../../shared/messages/tools/notes.ts'
import { thingSchemas } from '../../../shared/things.ts'
import { noteCuesOf } from '../../language/notes.ts'
import { defineAction, type Action, type Setting } from '../action.ts'
import { findNotes, shortened } from './finding.ts'

const TITLE_LENGTH = 50
const QUOTED_LENGTH = 600
const MOST_QUOTED = 5

const { text: textSchema } = thingSchemas.notes.shape
const entry = z.object({ id: z.int(), text: textSchema })

function titleOf(text: string, { language }: Setting): string {
  const t = noteMessages[language]
  return noteCuesOf[language].secret.test(text) ? t.readTitle : t.savedTitle(shortened(text, TITLE_LENGTH))
}

const adding: Omit<Action<{ text: string }, { notes: 'write' }, string>, 'name'> = {
  category: 'generation',
  input: z.object({ text: textSchema }),
  access: { notes: 'write' },
  run({ text }, { notes }, { now }) {
    notes.add({ text, writtenOn: dateOf(now) })
    return text
  },
  receipt: (text, setting) => ({
    text: noteMessages[setting.language].saved(shortened(text, QUOTED_LENGTH)),
    title: titleOf(text, setting),
  }),
}

export const addNote = defineAction({ ...adding, name: 'notes.add' })

/** The advice comes before the note is stored, and the choice is hers. */
export const addSecretNote = defineAction({
  ...adding,
  name: 'notes.addSecret',
  propose({ text }, { language }) {
    const t = noteMessages[language]
    const details = [shortened(text, QUOTED_LENGTH)]
    return { question: `${t.secretAdvice} ${t.secretQuestion}`, details, yes: t.secretYes, no: t.secretNo }
  },
})

export const recallNotes = defineAction({
  name: 'notes.read',
  category: 'search',
  input: z.object({ question: z.string() }),
  access: { notes: 'read' },
  run({ question }, { notes }, { language }) {
    const { found, isExact } = findNotes(question, notes.all(), language)
    const quotes = found
      .slice(0, MOST_QUOTED)
      .map(({ text, writtenOn }) => ({ text: shortened(text, QUOTED_LENGTH), writtenOn }))
    return { quotes, isExact, unquoted: found.length - quotes.length }
  },
  receipt({ quotes, isExact, unquoted }, setting) {
    const t = noteMessages[setting.language]
    if (quotes.length === 0) return { text: isExact ? t.noNotes : t.noNote, title: t.readTitle }
    const paragraphs = [
      !isExact && t.nearest,
      ...quotes.map(({ text, writtenOn }) => t.quoted(dateInWords(writtenOn, setting), text)),
      unquoted > 0 && t.more(unquoted),
    ]
    return { text: paragraphs.filter(Boolean).join('\n\n'), title: t.readTitle }
  },
})

export const changeNote = defineAction({
  name: 'notes.change',
  category: 'generation',
  input: z.object({ note: entry, text: textSchema }),
  access: { notes: 'write' },
  propose({ note, text }, { language }) {
    const t = noteMessages[language]
    return {
      question: noteCuesOf[language].secret.test(text) ? `${t.secretAdvice} ${t.changeQuestion}` : t.changeQuestion,
      details: [shortened(text, QUOTED_LENGTH), t.before(shortened(note.text, QUOTED_LENGTH))],
      yes: t.changeYes,
      no: t.changeNo,
    }
  },
  run({ note, text }, { notes }, { now }) {
    notes.change(note.id, { text, writtenOn: dateOf(now) })
    return text
  },
  receipt: (text, setting) => ({
    text: noteMessages[setting.language].changed(shortened(text, QUOTED_LENGTH)),
    title: titleOf(text, setting),
  }),
})

export const removeNotes = defineAction({
  name: 'notes.remove',
  category: 'generation',
  input: z.object({ chosen: z.array(entry).min(1) }),
  access: { notes: 'write' },
  propose({ chosen }, { language }) {
    const t = noteMessages[language]
    const details = chosen.map(({ text }) => shortened(text, QUOTED_LENGTH))
    return { question: t.removeQuestion(chosen.length), details, yes: t.removeYes, no: t.removeNo }
  },
  run({ chosen }, { notes }) {
    for (const { id } of chosen) notes.remove(id)
    return chosen.length
  },
  receipt(count, { language }) {
    const t = noteMessages[language]
    return { text: t.removed(count), title: t.removedTitle(count) }
  },
})
