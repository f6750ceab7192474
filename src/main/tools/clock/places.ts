import { capitalised } from '../../../shared/capitalised.ts'
import { clockCuesOf } from '../../language/clock.ts'
import { plain } from '../../language/text.ts'

export interface Place {
  name: string
  zone: string
}

/** Zones whose names are more often people, feasts or everyday words. */
const MISLEADING =
  /Antarctica|Christmas|Easter|Wake|Midway|Center|Reunion|Resolute|Stanley|Jersey|Knox|Regina|Vincennes/

const PLACES: Place[] = [
  ...Object.values(clockCuesOf).flatMap(({ places }) =>
    Object.entries(places).flatMap(([zone, names]) => names.split('|').map((name) => ({ name, zone }))),
  ),
  ...Intl.supportedValuesOf('timeZone')
    .filter((zone) => !MISLEADING.test(zone))
    .map((zone) => ({ name: plain(zone.slice(zone.lastIndexOf('/') + 1)), zone })),
]

/** The place named last in `plain` words, since "I am in Spain, what time is it in Perth" ends with the question. */
export function placeIn(words: string): Place | null {
  const position = ({ name }: Place) => ` ${words} `.lastIndexOf(` ${name} `)
  const [place] = PLACES.filter((each) => position(each) >= 0).sort(
    (first, second) => position(second) - position(first),
  )
  return place ? { name: place.name.split(' ').map(capitalised).join(' '), zone: place.zone } : null
}

/** The local moment at which a clock here shows what a clock in that zone shows now. */
export function wallClockIn(zone: string, now: number): number {
  // Swedish dates are written in the ISO order.
  return new Date(new Date(now).toLocaleString('sv', { timeZone: zone }).replace(' ', 'T')).getTime()
}
