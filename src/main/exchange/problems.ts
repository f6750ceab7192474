import { z } from 'zod'
import { errorMessage } from '../../shared/error-message.ts'
import { fileProblems, type FileProblems } from '../../shared/messages/file-problems.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { worded, WordedError, type Wording } from '../../shared/worded.ts'

const MOST_ISSUES = 3

const SYSTEM_CAUSES: Partial<Record<string, 'gone' | 'notAllowed' | 'readOnly' | 'noRoom'>> = {
  ENOENT: 'gone',
  ENOTDIR: 'gone',
  EACCES: 'notAllowed',
  EPERM: 'notAllowed',
  EROFS: 'readOnly',
  ENOSPC: 'noRoom',
  EDQUOT: 'noRoom',
  SQLITE_FULL: 'noRoom',
}

/** What is wrong with a file. */
export class FileError extends WordedError {
  override name = 'FileError'

  constructor(wording: Wording<FileProblems>, options?: ErrorOptions) {
    super(worded(fileProblems, wording), options)
  }
}

/** Names the file and the cause, and says that nothing was imported. */
export function refusal(path: string, cause: unknown, line?: number): FileError {
  return new FileError((t, language) => t.refused(line ? t.line(path, line) : path, explain(cause, language)), {
    cause,
  })
}

export function failureToWrite(path: string, cause: unknown): FileError {
  return new FileError((t, language) => t.notWritten(path, explain(cause, language)), { cause })
}

/** As the message of a schema's check, which `explain` puts into words. */
export const valueProblem = (name: keyof FileProblems['values']): string => name

/** What went wrong, in a clause. */
export function explain(error: unknown, language: Language = 'en'): string {
  const t = fileProblems[language]
  if (error instanceof WordedError) return error.words[language]
  if (error instanceof z.ZodError)
    return error.issues
      .slice(0, MOST_ISSUES)
      .map((issue) => issueInWords(issue, t))
      .join('; ')
  // The parser ends by quoting the text, which may be hers.
  if (error instanceof SyntaxError) return t.notJson(error.message.replace(/(?:, (?:\.{3})?|^)".*/s, '') || error.name)
  const known = SYSTEM_CAUSES[(error as NodeJS.ErrnoException | undefined)?.code ?? '']
  return known ? t[known] : t.unexpected(errorMessage(error))
}

function issueInWords({ path, message }: z.core.$ZodIssue, t: FileProblems): string {
  const problem = new Map(Object.entries(t.values)).get(message) ?? t.badValue(message)
  return path.length > 0 ? `${path.join('.')}: ${problem}` : problem
}
