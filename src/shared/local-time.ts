import { format } from 'date-fns'
import { z } from 'zod'

/** Wall-clock values with no zone, so that eight o'clock stays eight across daylight saving. They sort as text. */
export const localDate = z.iso.date()
export const localTime = z.iso.time({ precision: -1 })
export const localDateTime = z.string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?$/)

/** "2027-03-10" */
export function dateOf(time: number | Date): string {
  return format(time, 'yyyy-MM-dd')
}

/** "2027-03-10T14:30" */
export function dateTimeOf(time: number | Date): string {
  return format(time, "yyyy-MM-dd'T'HH:mm")
}

/** The moment of a local date and time, or the start of a local date. */
export function momentOf(local: string): number {
  return new Date(local.includes('T') ? local : `${local}T00:00`).getTime()
}
