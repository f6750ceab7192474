import { globSync } from 'node:fs'
import { resolve } from 'node:path'

/** Full names. The folder's own name is never read as a pattern, and one that is missing holds nothing. */
export function filesIn(folder: string, pattern: string | string[]): string[] {
  return globSync(pattern, { cwd: folder }).map((name) => resolve(folder, name))
}
