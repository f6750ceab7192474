import { ProcessEndedError } from '../inference/child.ts'
import { DownloadError } from '../inference/download.ts'
import { BackupError } from '../storage/backups/problems.ts'

/** Their words are Linden's own. */
const QUOTE_NOTHING = [ProcessEndedError, DownloadError, BackupError]

/**
 * A failure, in words that are safe in a log. Parsers, SQLite and the models quote their input, which may be hers. So of
 * their errors only the kind, the code and the place are told. The system's name no more than a file.
 */
export function withoutHerWords(error: unknown): string {
  if (!(error instanceof Error)) return 'An unknown failure'
  const { name, message, stack = '', code, syscall } = error as NodeJS.ErrnoException
  if (syscall || QUOTE_NOTHING.some((kind) => error instanceof kind)) return message
  // The stack starts with the message, which may itself have a line that looks like a place.
  const frames = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : ''
  return [name, code, /^ +(at .+)/m.exec(frames)?.[1]].filter(Boolean).join(' ')
}

export function report(error: unknown): void {
  console.error(`linden: ${withoutHerWords(error)}`)
}
