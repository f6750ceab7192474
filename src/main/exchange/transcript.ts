import { z } from 'zod'
import { MAX_MESSAGE_LENGTH } from '../../shared/limits.ts'
import { valueProblem } from './problems.ts'
import { writtenDate } from './written-date.ts'

const id = z.union([z.string(), z.number()]).nullish()
/** Later than this, a number cannot be seconds. */
const LAST_SECOND = 1e11

const NUMBER = /^\d{9,}(?:\.\d+)?$/

const fromNumber = (value: number) => Math.round(value < LAST_SECOND ? value * 1000 : value)

/** `Date` would read anything with a digit in it, and take 31 February for a day in March. */
function timeIn(text: string): number {
  if (NUMBER.test(text)) return fromNumber(Number(text))
  const written = writtenDate(text)
  if (!written) return /\p{L}{3}.*\b\d{4}\b/u.test(text) ? Date.parse(text) : NaN
  const [date] = written.readings
  // A date alone would be read as midnight in Greenwich, which is the day before in America.
  return date && written.hasYear ? Date.parse(date + (written.rest || 'T00:00')) : NaN
}

const timestamp = z
  .union([z.number(), z.string().trim()])
  .refine((value) => (writtenDate(String(value))?.readings.length ?? 0) < 2, valueProblem('ambiguousDate'))
  .transform((value) => (typeof value === 'string' ? timeIn(value) : fromNumber(value)))
  .pipe(
    z.number(valueProblem('notDate')).min(0, valueProblem('tooEarly')).max(Date.UTC(2200, 0), valueProblem('tooLate')),
  )

function anyCase<Shape extends z.ZodRawShape>(shape: Shape) {
  const lowered = (value: unknown) =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]))
      : value
  return z.preprocess(lowered, z.object(shape))
}

export const transcriptSchema = anyCase({
  id,
  messages: z.array(
    anyCase({
      id,
      role: z
        .string()
        .trim()
        .toLowerCase()
        .pipe(z.enum(['user', 'assistant', 'system', 'tool'])),
      speaker: z.string().trim().max(100).nullish(),
      content: z.preprocess((value) => (value === null ? '' : value), z.string().max(MAX_MESSAGE_LENGTH)),
      timestamp: z.preprocess((value) => (value === '' ? null : value), timestamp.nullish()).optional(),
    }),
  ),
})

export type Transcript = z.infer<typeof transcriptSchema>
