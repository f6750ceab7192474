import { z } from 'zod'
import { MAX_MESSAGE_LENGTH } from '../../shared/limits.ts'
import { valueProblem } from './problems.ts'

const id = z.union([z.string(), z.number()]).nullish()
/** Later than this, a number cannot be seconds. */
const LAST_SECOND = 1e11

const DAY_AND_MONTH = /^(\d\d?)([./-])(\d\d?)\2(\d{4})/

/** Dots mean that the day comes first. With other marks it must show which does, or the date is refused. */
function isAmbiguous(text: string): boolean {
  const [, first, mark, second] = DAY_AND_MONTH.exec(text) ?? []
  return (
    mark !== undefined &&
    mark !== '.' &&
    Number(first) !== Number(second) &&
    Math.max(Number(first), Number(second)) <= 12
  )
}

function timeIn(text: string): number {
  const iso = text.replace(DAY_AND_MONTH, (_date, first: string, mark: string, second: string, year: string) => {
    const parts = mark === '.' || Number(first) > 12 ? [year, second, first] : [year, first, second]
    return parts.map((part) => part.padStart(2, '0')).join('-')
  })
  // A date alone would be read as midnight in Greenwich, which is the day before in America.
  return new Date(iso.replace(/^\d{4}-\d\d-\d\d$/, '$&T00:00')).getTime()
}

const timestamp = z
  .union([z.number(), z.string().trim()])
  .refine((value) => !isAmbiguous(String(value)), valueProblem('ambiguousDate'))
  .transform((value) =>
    typeof value === 'string' ? timeIn(value) : Math.round(value < LAST_SECOND ? value * 1000 : value),
  )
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
