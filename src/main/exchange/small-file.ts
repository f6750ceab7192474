import { readFileSync, statSync } from 'node:fs'
import type { FileReader, Incoming } from './incoming.ts'
import { explain } from './problems.ts'

export const MAX_MEGABYTES = 25
export const MAX_THINGS = 20_000

/** For formats that are read whole. `parse` is given lines that end in a line feed, and need not name the file. */
export function smallFileReader(parse: (text: string, now: number) => Incoming): FileReader {
  return (path, now) => {
    try {
      return parse(textIn(path).replaceAll(/\r+\n?/g, '\n'), now)
    } catch (cause) {
      throw new Error(`${path}: ${explain(cause)}. Nothing was imported.`, { cause })
    }
  }
}

export function refuseTooMany(count: number, what: string): void {
  if (count > MAX_THINGS)
    throw new Error(`it gives more than ${MAX_THINGS.toLocaleString('en')} ${what}. Split it, and import the parts`)
}

function textIn(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file?.isFile()) throw new Error('there is no such file')
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(`it is larger than ${MAX_MEGABYTES} MB. Split it, and import the parts`)
  const bytes = readFileSync(path)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new Error('it is not UTF-8 text, so names would be garbled. Save it again as UTF-8', { cause })
  }
}
