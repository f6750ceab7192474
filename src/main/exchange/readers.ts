import { extname } from 'node:path'
import { parseCalendar } from './calendar/reading.ts'
import { parseCards } from './contacts/card-reading.ts'
import { parseContactTable } from './contacts/table-reading.ts'
import { isArchive, readArchive } from './archive/reading.ts'
import { isChatGptExport, readChatGptExport } from './chatgpt/export-file.ts'
import type { FileReader } from './incoming.ts'
import { smallFileReader } from './small-file.ts'
import { readTranscripts } from './transcript-file.ts'

const readJson: FileReader = async (path, _now, onChecked) => {
  if (isChatGptExport(path)) return { stream: await readChatGptExport(path, onChecked) }
  return isArchive(path) ? readArchive(path) : { transcripts: readTranscripts(path) }
}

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
