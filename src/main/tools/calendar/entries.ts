import { capitalised } from '../../../shared/capitalised.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { calendarMessages } from '../../../shared/messages/tools/calendar.ts'
import { nextDateOf } from '../../../shared/recurrence.ts'
import type { Fields, Thing } from '../../../shared/things.ts'
import type { Setting } from '../action.ts'
import type { Candidate } from '../scheduling/picking.ts'
import { whenInWords } from '../scheduling/timing.ts'
import type { Scene } from '../tool.ts'

export function whenOf({ date, time }: Pick<Fields<'events'>, 'date' | 'time'>): string {
  return time === null ? date : `${date}T${time}`
}

export function linesOf(event: Fields<'events'>, setting: Setting): string[] {
  const t = calendarMessages[setting.language]
  const marks = [...(event.isYearly ? [t.everyYear] : []), ...(event.needsBooking ? [t.notBooked] : [])]
  return [capitalised(event.title), whenInWords(whenOf(event), setting), ...marks]
}

/** "Dentist, Thursday 11 March, 2:30 in the afternoon" */
export function labelOf(event: Fields<'events'>, setting: Setting): string {
  return linesOf(event, setting).join(', ')
}

/** In order, with each yearly one on its next date. */
export function eventsFrom(from: string, events: Thing<'events'>[]): Thing<'events'>[] {
  return events
    .map((event) => ({ ...event, date: nextDateOf(event, from) }))
    .filter(({ date }) => date >= from)
    .sort((first, second) => whenOf(first).localeCompare(whenOf(second)))
}

export function upcoming({ things, now }: Scene): Thing<'events'>[] {
  return eventsFrom(dateOf(now), things.events.all())
}

export function candidatesIn(scene: Scene): Candidate[] {
  return upcoming(scene).map((event) => ({
    id: event.id,
    name: event.title,
    label: labelOf(event, scene),
    time: event.time,
    fallsWithin: ({ from, to }) => event.date >= from && event.date <= to,
  }))
}
