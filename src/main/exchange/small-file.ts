import { readFileSync, statSync } from 'node:fs'
import type { FileReader, Incoming } from './incoming.ts'
import { FileError, refusal } from './problems.ts'

export const MAX_MEGABYTES = 25
export const MAX_THINGS = 20_000

/** For formats that are read whole. `parse` need not name the file. */
export function smallFileReader(parse: (text: string, now: number) => Incoming): FileReader {
  return (path, now) => {
    try {
      return parse(textIn(path), now)
    } catch (cause) {
      throw refusal(path, cause)
    }
  }
}

export function refuseTooMany(count: number, what: 'tooManyEvents' | 'tooManyContacts'): void {
  if (count > MAX_THINGS) throw new FileError((t) => t[what](MAX_THINGS))
}

/** With lines that end in a line feed. What this throws does not name the file. */
export function textIn(path: string, megabytes = MAX_MEGABYTES): string {
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file || file.isDirectory()) throw new FileError((t) => t.noFile)
  if (file.size > megabytes * 1e6) throw new FileError((t) => t.tooLarge(megabytes))
  const bytes = readFileSync(path)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll(/\r\r?\n|\r/g, '\n')
  } catch (cause) {
    throw new FileError((t) => t.notUtf8, { cause })
  }
}
