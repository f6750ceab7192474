import { z } from 'zod'
import { MAX_MESSAGE_LENGTH } from '../../shared/limits.ts'

const id = z.union([z.string(), z.number()]).nullish()
/** Later than this, a number cannot be seconds. */
const LAST_SECOND = 1e11

const timestamp = z
  .union([
    z.number().transform((time) => Math.round(time < LAST_SECOND ? time * 1000 : time)),
    // A date alone would be read as midnight in Greenwich, which is the day before in America.
    z.string().transform((text) => new Date(text.trim().replace(/^\d{4}-\d\d-\d\d$/, '$&T00:00')).getTime()),
  ])
  .pipe(z.number('is not a date and time'))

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
      content: z.string().max(MAX_MESSAGE_LENGTH),
      timestamp: z.preprocess((value) => (value === '' ? null : value), timestamp.nullish()).optional(),
    }),
  ),
})

export type Transcript = z.infer<typeof transcriptSchema>
