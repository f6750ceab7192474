import { z } from 'zod'
import { thingSchemas, type Fields, type Thing } from './things.ts'

export const SNOOZE_MINUTES = 10

export type RingAnswer = NonNullable<Fields<'rings'>['answer']>

/** What she can answer to each kind, in the order of the buttons. */
export const ANSWERS: Record<RingView['kind'], RingAnswer[]> = {
  sealed: ['seen'],
  reminder: ['seen', 'snoozed'],
  timer: ['seen', 'snoozed'],
  checkIn: ['taken', 'notYet', 'unsure'],
}

export interface RingView extends Pick<Thing<'rings'>, 'id' | 'text' | 'dueAt' | 'rangAt'> {
  /** A sealed ring is for a profile that is not open. Its text is only whose it is, and its id is below zero. */
  kind: Fields<'rings'>['kind'] | 'sealed'
  /** The computer was asleep or off when it was due. */
  isLate: boolean
}

/** The first few of something, and how many there are in all. */
interface Few<Row> {
  first: Row[]
  count: number
}

export interface RingsView {
  /** Newest first, so that an old one never hides what is ringing now. */
  unanswered: Few<RingView>
  /** Soonest first. */
  upcoming: Few<Pick<Fields<'reminders'>, 'text' | 'at'>>
}

export const ringCommands = {
  /** The first answer stands, so a double click acts once. */
  'ring.answer': z.object({ ringId: z.int(), answer: thingSchemas.rings.shape.answer.unwrap() }),
  /** For a host that knows that the clock has jumped. */
  'rings.check': z.object({}),
}
