import { z } from 'zod'
import { MAX_FIELD_LENGTH } from './limits.ts'
import { localDate, localDateTime, localTime } from './local-time.ts'

const words = z.string().trim().min(1).max(MAX_FIELD_LENGTH)
const longText = z.string().min(1).max(500_000)
/** The name of the helper who put it in. Her own have none. */
const addedBy = words.optional()

export const repeatSchema = z.object({
  every: z.enum(['day', 'week', 'month', 'year']),
  /** 2 for every other one. */
  interval: z.int().min(1).max(366),
  /** For a weekly repeat, 0 being Sunday. Empty means the first one's weekday. For a monthly one, the weekday of "the first Monday". */
  weekdays: z.array(z.int().min(0).max(6)),
  /** For a monthly one on a day that not every month has, so that it returns to the 31st after February. */
  dayOfMonth: z.int().min(29).max(31).optional(),
})
export type Repeat = z.infer<typeof repeatSchema>

/** What Linden keeps for her. Each kind has its own table. */
export const thingSchemas = {
  reminders: z.object({
    /** In her words: "take my blood pressure tablet". */
    text: words,
    /** A `checkIn` asks "Have you taken…?" instead of telling her to, since an order can cause a double dose. */
    kind: z.enum(['reminder', 'timer', 'checkIn']),
    /** When it next rings. Only a timer has seconds. */
    at: localDateTime,
    repeat: repeatSchema.nullable(),
  }),
  /** A reminder that has rung. It is on the screen until it has an answer. */
  rings: z.object({
    text: words,
    kind: z.enum(['reminder', 'timer', 'checkIn']),
    dueAt: localDateTime,
    rangAt: localDateTime,
    answer: z.enum(['seen', 'snoozed', 'taken', 'notYet', 'unsure']).nullable(),
    answeredAt: localDateTime.nullable(),
  }),
  events: z.object({
    title: words,
    date: localDate,
    /** Null for a whole day. */
    time: localTime.nullable(),
    isYearly: z.boolean(),
    /** She asked Linden to book it, which it cannot. */
    needsBooking: z.boolean(),
    addedBy,
  }),
  items: z.object({
    /** The list's name: `shopping` and `todo` are shown in her language, and any other as she wrote it. */
    list: words,
    text: words,
    isDone: z.boolean(),
  }),
  contacts: z.object({
    name: words,
    /** In her words, without "my": "daughter". */
    relation: words.nullable(),
    phone: words.nullable(),
    email: words.nullable(),
    address: words.nullable(),
    addedBy,
  }),
  /** Word for word. A letter that she has kept whole is a note too. */
  notes: z.object({ text: longText, writtenOn: localDate }),
  bills: z.object({
    payee: words,
    /** In pence, cents or öre. */
    amount: z.int().nonnegative().nullable(),
    currency: z.enum(['GBP', 'SEK', 'USD', 'EUR']).nullable(),
    due: localDate.nullable(),
    reference: words.nullable(),
    /** The day she said that she had paid it. Linden never knows more than that. */
    markedPaidOn: localDate.nullable(),
  }),
  /** Never sent by Linden. */
  drafts: z.object({ to: words, email: words.nullable(), body: longText, writtenOn: localDate }),
}

export type Kind = keyof typeof thingSchemas
export const KINDS = Object.keys(thingSchemas) as [Kind, ...Kind[]]

export type Fields<Of extends Kind> = z.infer<(typeof thingSchemas)[Of]>
export type Thing<Of extends Kind> = Fields<Of> & { id: number }
