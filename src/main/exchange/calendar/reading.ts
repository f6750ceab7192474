import ICAL from 'ical.js'
import type { LeftOut } from '../../../shared/messages/file-remarks.ts'
import type { Fields } from '../../../shared/things.ts'
import type { Incoming } from '../incoming.ts'
import { createLosses, type Losses } from '../losses.ts'
import { explain, FileError } from '../problems.ts'
import { refuseTooMany } from '../small-file.ts'
import { createExpander, isPlainlyYearly, isWithinADay, type Series } from './series.ts'
import { localOf, stampReader, type StampReader } from './times.ts'

const UNTITLED = '–'
const LEFT_OUT: Record<string, LeftOut> = {
  dtend: 'ends',
  duration: 'ends',
  location: 'places',
  description: 'descriptions',
  attendee: 'guests',
  attach: 'attachments',
}

export function parseCalendar(text: string, now: number): Incoming {
  const losses = createLosses()
  const { from, to, expand } = createExpander(now)
  const events: Fields<'events'>[] = []

  for (const calendar of calendarsIn(text)) {
    const stampsOf = stampReader(calendar, losses)
    const all = calendar.getAllSubcomponents('vevent')
    refuseTooMany(all.length, 'tooManyEvents')
    const changes = Map.groupBy(all.filter(isChange), (event) => textOf(event, 'uid'))
    const titles = new Map(
      all.filter((event) => !isChange(event)).map((one) => [textOf(one, 'uid'), textOf(one, 'summary')]),
    )
    if (calendar.getFirstSubcomponent('vtodo')) losses.leaveOut('tasks')

    for (const event of all) {
      if (textOf(event, 'status').toUpperCase() === 'CANCELLED') {
        losses.leaveOut('cancelled')
        continue
      }
      const uid = textOf(event, 'uid')
      const title = losses.fitted(textOf(event, 'summary') || (isChange(event) && titles.get(uid)) || UNTITLED)
      try {
        const series = seriesOf(event, changes.get(uid) ?? [], stampsOf)
        const isYearly = isPlainlyYearly(series)
        if (!isYearly && series.rules.length + series.extra.length > 0) losses.remark((t) => t.repeats(from, to))
        if (series.rules.some(isWithinADay)) losses.remark((t) => t.hourly(title))
        for (const stamp of isYearly ? [series.start] : expand(series))
          events.push({ title, ...localOf(stamp), isYearly, ...marksOf(event, losses) })
      } catch (cause) {
        throw new FileError((t, language) => t.inEntry(title, explain(cause, language)), { cause })
      }
      noteLosses(event, title, losses)
      refuseTooMany(events.length, 'tooManyEvents')
    }
  }
  return { things: { events }, remarks: losses.inWords() }
}

function calendarsIn(text: string): ICAL.Component[] {
  if (!/^\s*BEGIN:VCALENDAR/i.test(text)) throw new FileError((t) => t.notCalendar)
  if (!/END:VCALENDAR$/i.test(text.trimEnd())) throw new FileError((t) => t.calendarCutShort)
  const parsed = ICAL.parse(text.trim()) as unknown[]
  return (typeof parsed[0] === 'string' ? [parsed] : (parsed as unknown[][])).map((one) => new ICAL.Component(one))
}

function textOf(event: ICAL.Component, property: string): string {
  return String(event.getFirstPropertyValue(property) ?? '').trim()
}

/** It stands in for one occurrence of a series. */
function isChange(event: ICAL.Component): boolean {
  return event.hasProperty('recurrence-id')
}

function seriesOf(event: ICAL.Component, changes: ICAL.Component[], stampsOf: StampReader): Series {
  const [start] = stampsOf(event, 'dtstart')
  if (!start) throw new FileError((t) => t.noDate)
  if (isChange(event)) return { start, rules: [], extra: [], except: [] }
  return {
    start,
    rules: event.getAllProperties('rrule').map((rule) => rule.getFirstValue() as ICAL.Recur),
    extra: stampsOf(event, 'rdate'),
    except: [...stampsOf(event, 'exdate'), ...changes.flatMap((change) => stampsOf(change, 'recurrence-id'))],
  }
}

function marksOf(event: ICAL.Component, losses: Losses) {
  const addedBy = losses.fitted(textOf(event, 'x-linden-added-by'))
  return { needsBooking: event.hasProperty('x-linden-needs-booking'), ...(addedBy && { addedBy }) }
}

function noteLosses(event: ICAL.Component, title: string, losses: Losses): void {
  for (const [property, what] of Object.entries(LEFT_OUT))
    if (event.getAllProperties(property).some((one) => (one.toJSON() as unknown[])[3])) losses.leaveOut(what)
  if (event.getFirstSubcomponent('valarm')) losses.leaveOut('alarms')
  if (event.getFirstProperty('recurrence-id')?.getParameter('range')) losses.remark((t) => t.changesOnwards(title))
}
