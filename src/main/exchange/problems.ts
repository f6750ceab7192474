import { z } from 'zod'
import { messageOf } from '../../shared/message-of.ts'

const MOST_ISSUES = 3

/** What is wrong with some JSON, in a line. */
export function explain(error: unknown): string {
  if (error instanceof z.ZodError)
    return error.issues
      .slice(0, MOST_ISSUES)
      .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
      .join('; ')
  if (error instanceof SyntaxError) return `not JSON (${error.message})`
  return messageOf(error)
}
