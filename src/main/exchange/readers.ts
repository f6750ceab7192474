import { extname } from 'node:path'
import { parseCalendar } from './calendar/reading.ts'
import { parseCards } from './contacts/card-reading.ts'
import { parseContactTable } from './contacts/table-reading.ts'
import type { FileReader } from './incoming.ts'
import { smallFileReader } from './small-file.ts'
import { readTranscripts } from './transcript-file.ts'

const readJson: FileReader = (path) => ({ transcripts: readTranscripts(path) })

const READERS: Partial<Record<string, FileReader>> = {
  '.ics': smallFileReader(parseCalendar),
  '.vcf': smallFileReader(parseCards),
  '.csv': smallFileReader(parseContactTable),
  '.json': readJson,
}

/** Transcripts come under many endings, and none, so they are what any other file is taken for. */
export function readerFor(path: string): FileReader {
  return READERS[extname(path).toLowerCase()] ?? readJson
}
