import { format } from 'date-fns'
import { z } from 'zod'
import { capitalised } from '../../../shared/capitalised.ts'
import { dateInWords, dateTimeInWords, repeatInWords, timeOfDay } from '../../../shared/dates.ts'
import { dateTimeOf, localDate, localDateTime, momentOf } from '../../../shared/local-time.ts'
import { reminderMessages } from '../../../shared/messages/tools/reminders.ts'
import { schedulingMessages } from '../../../shared/messages/tools/scheduling.ts'
import { anchored } from '../../../shared/recurrence.ts'
import { thingSchemas, type Fields } from '../../../shared/things.ts'
import { defineAction, type Setting, type Writable } from '../action.ts'
import { changeProposal, removalProposal, removalReceipt } from '../scheduling/editing.ts'
import { bulleted } from '../scheduling/picking.ts'
import { labelOf, labelWithTimeLeft, lengthInWords } from './wording.ts'

const stored = thingSchemas.reminders.extend({ id: z.int() })
const details = thingSchemas.reminders.omit({ at: true }).extend({ when: localDateTime })

const fieldsOf = ({ text, kind, when, repeat }: z.infer<typeof details>) => ({
  text,
  kind,
  at: when,
  repeat: repeat && anchored(repeat, when),
})

export const addReminder = defineAction({
  name: 'reminders.add',
  category: 'scheduling',
  input: details,
  access: { reminders: 'write' },
  propose({ text, kind, when, repeat }, setting) {
    const t = reminderMessages[setting.language]
    const lines = [
      text,
      dateTimeInWords(when, setting),
      repeat && repeatInWords(repeat, setting.language),
      kind === 'checkIn' ? t.willAsk : null,
    ]
    const no = schedulingMessages[setting.language].dontSave
    return { question: t.save, details: lines.filter((line) => line !== null).map(capitalised), yes: t.saveButton, no }
  },
  run(input, { reminders }) {
    reminders.add(fieldsOf(input))
    return fieldsOf(input)
  },
  receipt(reminder, setting) {
    const t = reminderMessages[setting.language]
    const title = labelOf(reminder, setting)
    return { text: `${t.saved(title)} ${t.onlyWhileOn}`, title }
  },
})

export const startTimer = defineAction({
  name: 'reminders.timer',
  category: 'scheduling',
  input: z.object({ text: details.shape.text, seconds: z.int().positive(), when: localDateTime }),
  access: { reminders: 'write' },
  run({ text, seconds }, { reminders }, { now }) {
    const at = format(now + seconds * 1000, "yyyy-MM-dd'T'HH:mm:ss")
    reminders.add({ text, kind: 'timer', at, repeat: null })
    return { text, seconds, at }
  },
  receipt({ text, seconds, at }, { language }) {
    const t = reminderMessages[language]
    const length = lengthInWords(seconds, language)
    return {
      text: `${t.started(length, timeOfDay(momentOf(at), language))} ${t.onlyWhileOn}`,
      title: `${capitalised(text)}, ${length}`,
    }
  },
})

export const changeReminder = defineAction({
  name: 'reminders.change',
  category: 'scheduling',
  input: details.extend({ old: stored }),
  access: { reminders: 'write' },
  propose: (input, setting) =>
    changeProposal(
      reminderMessages[setting.language].change,
      labelOf(input.old, setting),
      labelOf(fieldsOf(input), setting),
      setting.language,
    ),
  run(input, { reminders }) {
    reminders.change(input.old.id, fieldsOf(input))
    return fieldsOf(input)
  },
  receipt(reminder, setting) {
    const title = labelOf(reminder, setting)
    return { text: schedulingMessages[setting.language].changed(title), title }
  },
})

export const removeReminders = defineAction({
  name: 'reminders.remove',
  category: 'scheduling',
  input: z.object({ removed: z.array(stored).min(1) }),
  access: { reminders: 'write' },
  propose: ({ removed }, setting) =>
    removalProposal(
      reminderMessages[setting.language].remove(removed.length),
      removed.map((reminder) => labelOf(reminder, setting)),
      setting.language,
    ),
  run({ removed }, { reminders }) {
    for (const { id } of removed) reminders.remove(id)
    return removed.map(({ text }) => text)
  },
  receipt: (names, { language }) => removalReceipt(names, language),
})

function answerRing(rings: Writable<'rings'>, id: number, answer: 'snoozed' | 'seen', now: number): Fields<'rings'> {
  const ring = rings.get(id)
  if (!ring) throw new Error(`There is no ring ${id}`)
  rings.change(id, { answer, answeredAt: dateTimeOf(now) })
  return ring
}

export const snooze = defineAction({
  name: 'reminders.snooze',
  category: 'scheduling',
  input: z.object({ ringId: z.int(), when: localDateTime }),
  access: { reminders: 'write', rings: 'write' },
  run({ ringId, when }, { reminders, rings }, { now }) {
    const { text, kind } = answerRing(rings, ringId, 'snoozed', now)
    const reminder = { text, kind, at: when, repeat: null }
    reminders.add(reminder)
    return reminder
  },
  receipt: (reminder, setting) => ({
    text: reminderMessages[setting.language].snoozed(reminder.text, dateTimeInWords(reminder.at, setting)),
    title: labelOf(reminder, setting),
  }),
})

export const silence = defineAction({
  name: 'reminders.silence',
  category: 'scheduling',
  input: z.object({ ringId: z.int() }),
  access: { rings: 'write' },
  run: ({ ringId }, { rings }, { now }) => answerRing(rings, ringId, 'seen', now).text,
  receipt: (text, { language }) => ({ text: reminderMessages[language].silenced(text), title: capitalised(text) }),
})

export const listReminders = defineAction({
  name: 'reminders.read',
  category: 'search',
  input: z.object({ ids: z.array(z.int()), ifNone: z.enum(['none', 'noneThen', 'noTimer']) }),
  access: { reminders: 'read' },
  run: ({ ids, ifNone }, { reminders }) => ({ found: ids.flatMap((id) => reminders.get(id) ?? []), ifNone }),
  receipt({ found, ifNone }, setting) {
    const t = reminderMessages[setting.language]
    const labels = found.map((reminder) => labelWithTimeLeft(reminder, setting))
    return { text: found.length > 0 ? bulleted(t.these, labels, setting.language) : t[ifNone], title: t.title }
  },
})

/** Linden knows which button she pressed, never what she swallowed. */
function quoteAnswer({ text, dueAt, answer, answeredAt }: Fields<'rings'>, setting: Setting): string {
  const t = reminderMessages[setting.language]
  const said =
    answer && answeredAt ? t.answers[answer](timeOfDay(momentOf(answeredAt), setting.language)) : t.unanswered
  return `${t.rang(capitalised(text), dateTimeInWords(dueAt, setting))} ${said}`
}

export const recallAnswers = defineAction({
  name: 'reminders.recall',
  category: 'search',
  input: z.object({ date: localDate, isMedicine: z.boolean(), ringIds: z.array(z.int()) }),
  access: { rings: 'read' },
  run: ({ ringIds, ...asked }, { rings }) => ({ ...asked, found: ringIds.flatMap((id) => rings.get(id) ?? []) }),
  receipt({ date, isMedicine, found }, setting) {
    const t = reminderMessages[setting.language]
    const lines =
      found.length > 0 ? found.map((ring) => quoteAnswer(ring, setting)) : [t.nothingMarked(dateInWords(date, setting))]
    const answers = found.map(({ answer }) => answer).filter((answer) => answer !== 'snoozed')
    const isSettled = !isMedicine || (answers.length > 0 && answers.every((answer) => answer === 'taken'))
    return { text: [...lines, ...(isSettled ? [] : [t.ifUnsure])].join('\n\n'), title: t.record }
  },
})
