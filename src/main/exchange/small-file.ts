import { readFileSync, statSync } from 'node:fs'
import type { FileReader, Incoming } from './incoming.ts'
import { FileError, refusal } from './problems.ts'

export const MAX_MEGABYTES = 25
export const MAX_THINGS = 20_000

/** For formats that are read whole. `parse` is given lines that end in a line feed, and need not name the file. */
export function smallFileReader(parse: (text: string, now: number) => Incoming): FileReader {
  return (path, now) => {
    try {
      return parse(textIn(path).replaceAll(/\r+\n?/g, '\n'), now)
    } catch (cause) {
      throw refusal(path, cause)
    }
  }
}

export function refuseTooMany(count: number, what: 'tooManyEvents' | 'tooManyContacts'): void {
  if (count > MAX_THINGS) throw new FileError((t) => t[what](MAX_THINGS))
}

function textIn(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file?.isFile()) throw new FileError((t) => t.noFile)
  if (file.size > MAX_MEGABYTES * 1e6) throw new FileError((t) => t.tooLarge(MAX_MEGABYTES))
  const bytes = readFileSync(path)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new FileError((t) => t.notUtf8, { cause })
  }
}
