import { extname } from 'node:path'
import type { FileReader } from './incoming.ts'
import { readTranscripts } from './transcript-file.ts'

const readJson: FileReader = (path) => ({ transcripts: readTranscripts(path) })

const READERS: Partial<Record<string, FileReader>> = {
  '.json': readJson,
}

/** Transcripts come under many endings, and none, so they are what any other file is taken for. */
export function readerFor(path: string): FileReader {
  return READERS[extname(path).toLowerCase()] ?? readJson
}
