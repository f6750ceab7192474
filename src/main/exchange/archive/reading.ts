import { endsOf } from '../file-ends.ts'
import type { Incoming } from '../incoming.ts'
import { FileError, refusal } from '../problems.ts'
import { textIn } from '../small-file.ts'
import { ARCHIVE_VERSION, archiveSchema, headingSchema } from './format.ts'

export const MAX_ARCHIVE_MEGABYTES = 500

export function isArchive(path: string): boolean {
  const { start, end } = endsOf(path)
  return /"format"\s*:\s*"linden"/.test(start + end)
}

/** What this throws names the file and the cause. */
export function readArchive(path: string): Incoming {
  try {
    const { end, size } = endsOf(path)
    if (size > MAX_ARCHIVE_MEGABYTES * 1e6) throw new FileError((t) => t.archiveTooLarge(MAX_ARCHIVE_MEGABYTES))
    if (!end.trimEnd().endsWith('}')) throw new FileError((t) => t.cutShort)
    const value: unknown = JSON.parse(textIn(path, MAX_ARCHIVE_MEGABYTES))
    const { version } = headingSchema.parse(value)
    if (version > ARCHIVE_VERSION) throw new FileError((t) => t.tooNew(version, ARCHIVE_VERSION))
    const archive = archiveSchema.parse(value)
    // A ring without an answer is an open question, and may be long out of date.
    return { archive, things: { ...archive.things, rings: archive.things.rings.filter(({ answer }) => answer) } }
  } catch (cause) {
    throw refusal(path, cause)
  }
}
