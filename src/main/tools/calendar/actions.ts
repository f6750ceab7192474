import { subHours } from 'date-fns'
import { z } from 'zod'
import { capitalised } from '../../../shared/capitalised.ts'
import { dateInWords, timeInFull } from '../../../shared/dates.ts'
import { addedByLine } from '../../../shared/describe-thing.ts'
import { dateOf, dateTimeOf, localDate, localDateTime, momentOf } from '../../../shared/local-time.ts'
import { calendarMessages } from '../../../shared/messages/tools/calendar.ts'
import { schedulingMessages } from '../../../shared/messages/tools/scheduling.ts'
import { thingSchemas, type Fields } from '../../../shared/things.ts'
import { defineAction, type Receipt, type Setting } from '../action.ts'
import { reminderOffer } from '../reminders/offer.ts'
import { changeProposal, removalProposal, removalReceipt } from '../scheduling/editing.ts'
import { bulleted } from '../scheduling/picking.ts'
import { eventsFrom, labelOf, linesOf, whenOf } from './entries.ts'

const HOURS_OF_WARNING = 1

const stored = thingSchemas.events.extend({ id: z.int() })
/** `when` is a date alone for a whole day. */
const details = thingSchemas.events
  .omit({ date: true, time: true })
  .extend({ when: z.union([localDateTime, localDate]) })
export type Details = z.infer<typeof details>

export function fieldsOf({ title, when, isYearly, needsBooking }: Details): Fields<'events'> {
  return { title, date: when.slice(0, 10), time: when.slice(11, 16) || null, isYearly, needsBooking }
}

function reminderBeforehand(event: Fields<'events'>, { now, language }: Setting): Pick<Receipt, 'offer'> {
  const start = momentOf(whenOf(event))
  const warning = subHours(start, HOURS_OF_WARNING)
  if (event.time === null || event.needsBooking || warning.getTime() <= now) return {}
  return { offer: reminderOffer(`${event.title}, ${timeInFull(start, language)}`, dateTimeOf(warning)) }
}

export const addEvent = defineAction({
  name: 'calendar.add',
  category: 'scheduling',
  input: details,
  access: { events: 'write' },
  propose(input, setting) {
    const t = calendarMessages[setting.language]
    const no = schedulingMessages[setting.language].dontSave
    return { question: t.save, details: linesOf(fieldsOf(input), setting).map(capitalised), yes: t.saveButton, no }
  },
  run(input, { events }) {
    events.add(fieldsOf(input))
    return fieldsOf(input)
  },
  receipt(event, setting) {
    const title = labelOf(event, setting)
    return { text: calendarMessages[setting.language].saved(title), title, ...reminderBeforehand(event, setting) }
  },
})

export const changeEvent = defineAction({
  name: 'calendar.change',
  category: 'scheduling',
  input: details.extend({ old: stored }),
  access: { events: 'write' },
  propose: (input, setting) =>
    changeProposal(
      calendarMessages[setting.language].change,
      labelOf(input.old, setting),
      labelOf(fieldsOf(input), setting),
      setting.language,
    ),
  run(input, { events }) {
    events.change(input.old.id, fieldsOf(input))
    return fieldsOf(input)
  },
  receipt(event, setting) {
    const title = labelOf(event, setting)
    const text = `${schedulingMessages[setting.language].changed(title)} ${calendarMessages[setting.language].nobodyTold}`
    return { text, title, ...reminderBeforehand(event, setting) }
  },
})

export const removeEvents = defineAction({
  name: 'calendar.remove',
  category: 'scheduling',
  input: z.object({ removed: z.array(stored).min(1) }),
  access: { events: 'write' },
  propose: ({ removed }, setting) =>
    removalProposal(
      calendarMessages[setting.language].remove,
      removed.map((event) => labelOf(event, setting)),
      setting.language,
    ),
  run({ removed }, { events }) {
    for (const { id } of removed) events.remove(id)
    return removed.map(({ title }) => title)
  },
  receipt(titles, { language }) {
    const { text, title } = removalReceipt(titles, language)
    return { text: `${text} ${calendarMessages[language].nobodyTold}`, title }
  },
})

export const readEvents = defineAction({
  name: 'calendar.read',
  category: 'search',
  input: z.object({ span: z.object({ from: localDate, to: localDate }).nullable(), ids: z.array(z.int()).nullable() }),
  access: { events: 'read' },
  run({ span, ids }, { events }, { now }) {
    const found = eventsFrom(span?.from ?? dateOf(now), events.all())
      .filter(({ date }) => span === null || date <= span.to)
      .filter(({ id }) => ids?.includes(id) ?? true)
    return { found, span, isByName: ids !== null }
  },
  receipt({ found, span, isByName }, setting) {
    const t = calendarMessages[setting.language]
    const labels = found.map((event) =>
      [labelOf(event, setting), addedByLine(event, setting)].filter(Boolean).join('. '),
    )
    if (found.length > 0) return { text: bulleted(t.these, labels, setting.language), title: t.title }
    if (isByName || span === null) return { text: isByName ? t.nothingNamed : t.empty, title: t.title }
    const [from, to] = [dateInWords(span.from, setting), dateInWords(span.to, setting)]
    return { text: from === to ? t.nothingOn(from) : t.nothingBetween(from, to), title: t.title }
  },
})
