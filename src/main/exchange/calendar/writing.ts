import type { Thing } from '../../../shared/things.ts'
import { componentText, textLine, uidLine, type Line } from '../content-lines.ts'

/** Times have no zone, as in the diary. */
export function* writeCalendar(events: Thing<'events'>[], now: number): Generator<string> {
  const heading = [...textLine('version', '2.0'), ...textLine('prodid', '-//Linden//Diary//EN')]
  const empty = componentText('vcalendar', heading)
  const end = empty.lastIndexOf('END:')
  yield empty.slice(0, end)
  for (const event of events) yield componentText('vevent', linesOf(event, now))
  yield empty.slice(end)
}

function linesOf(event: Thing<'events'>, now: number): Line[] {
  const { title, date, time, isYearly, needsBooking, addedBy } = event
  const yearly: Line = ['rrule', {}, 'recur', { freq: 'YEARLY' }]
  return [
    ...uidLine(event),
    ['dtstamp', {}, 'date-time', `${new Date(now).toISOString().slice(0, 19)}Z`],
    time ? ['dtstart', {}, 'date-time', `${date}T${time}:00`] : ['dtstart', {}, 'date', date],
    ...(isYearly ? [yearly] : []),
    ...textLine('summary', title),
    ...textLine('x-linden-needs-booking', needsBooking ? 'TRUE' : null),
    ...textLine('x-linden-added-by', addedBy),
  ]
}
