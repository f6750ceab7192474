import { extname } from 'node:path'
import type { Settings } from '../../shared/settings.ts'
import type { Store } from '../storage/store.ts'
import { writeCalendar } from './calendar/writing.ts'
import { cardText } from './contacts/card-writing.ts'
import { writePage } from './archive/page.ts'
import { writeArchive } from './archive/writing.ts'
import { failureToWrite, FileError } from './problems.ts'

export interface ExportSource {
  store: Store
  settings: Settings
  now: number
}

/** Gives the file's text in pieces, so that a long history is never held whole. */
export type FileWriter = (source: ExportSource) => Iterable<string>

const WRITERS: Partial<Record<string, FileWriter>> = {
  '.ics': ({ store, now }) => writeCalendar(store.things.events.all(), now),
  '.vcf': ({ store }) => store.things.contacts.all().values().map(cardText),
  '.json': writeArchive,
  '.html': writePage,
}

export function writerFor(path: string): FileWriter {
  const writer = WRITERS[extname(path).toLowerCase()]
  if (!writer) throw failureToWrite(path, new FileError((t) => t.unknownEnding(Object.keys(WRITERS).join(', '))))
  return writer
}
