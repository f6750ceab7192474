import ICAL from 'ical.js'
import { dateTimeOf, localDate, localTime, momentOf } from '../../../shared/local-time.ts'
import type { Losses } from '../losses.ts'
import { FileError } from '../problems.ts'

/** The moment at which a zone's clocks show a date and time. */
type Zone = (shown: string) => number

/** A time as the file gives it. With no zone, it is the same by the clock everywhere. */
export interface Stamp {
  date: string
  /** With seconds. Null for a whole day. */
  time: string | null
  zone: Zone | null
}

const greenwich: Zone = (shown) => Date.parse(`${shown}Z`)

export function stampOf(value: unknown, zone: Zone | null): Stamp {
  const [, date = '', time = null, z] = /^(.{10})(?:T::|T(\d\d:\d\d:\d\d)(Z)?)?$/.exec(String(value)) ?? []
  if (!localDate.safeParse(date).success || !localTime.safeParse(time?.slice(0, 5) ?? '00:00').success)
    throw new FileError((t) => t.notDate(String(value)))
  return { date, time, zone: time === null ? null : z ? greenwich : zone }
}

export function instantOf({ date, time, zone }: Stamp): number {
  return (zone ?? momentOf)(`${date}T${time ?? '00:00:00'}`)
}

/** By this computer's clock. */
export function localOf(stamp: Stamp): { date: string; time: string | null } {
  if (!stamp.zone) return { date: stamp.date, time: stamp.time?.slice(0, 5) ?? null }
  const local = dateTimeOf(instantOf(stamp))
  return { date: local.slice(0, 10), time: local.slice(11) }
}

function namedZone(timeZone: string): Zone | null {
  let format: Intl.DateTimeFormat
  try {
    format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' })
  } catch {
    return null
  }
  const offsetAt = (moment: number) => greenwich(format.format(moment).replace(' ', 'T')) - moment
  // The first offset may be from the other side of a change of the clocks.
  return (shown) => greenwich(shown) - offsetAt(greenwich(shown) - offsetAt(greenwich(shown)))
}

/** Windows has names of its own for zones, and describes them in the file. */
function describedZone(calendar: ICAL.Component, name: string): Zone | null {
  const component = calendar.getAllSubcomponents('vtimezone').find((one) => one.getFirstPropertyValue('tzid') === name)
  if (!component) return null
  const zone = new ICAL.Timezone(component)
  return (shown) => greenwich(shown) - zone.utcOffset(ICAL.Time.fromDateTimeString(shown)) * 1000
}

export type StampReader = (event: ICAL.Component, property: string) => Stamp[]

export function stampReader(calendar: ICAL.Component, losses: Losses): StampReader {
  const zones = new Map<string, Zone | null>()
  function zoneCalled(name: string): Zone | null {
    if (!zones.has(name)) zones.set(name, namedZone(name) ?? describedZone(calendar, name))
    const zone = zones.get(name) ?? null
    if (!zone) losses.remark((t) => t.unknownZone(name))
    return zone
  }

  return (event, property) =>
    event.getAllProperties(property).flatMap((one) => {
      const [, { tzid }, , ...values] = one.toJSON() as [string, { tzid?: string }, string, ...unknown[]]
      // A period is its start and its end.
      return values.map((value) => stampOf([value].flat()[0], tzid ? zoneCalled(tzid) : null))
    })
}
