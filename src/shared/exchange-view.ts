import { z } from 'zod'
import { pathSchema } from './chooser-view.ts'
import type { Worded } from './worded.ts'

export const IMPORT_ENDINGS = ['.json', '.jsonl', '.zip', '.ics', '.vcf', '.csv'] as const
export const EXPORT_ENDINGS = ['.html', '.json', '.ics', '.vcf'] as const
export type ExportEnding = (typeof EXPORT_ENDINGS)[number]

export interface ImportCounts {
  added: { conversations: number; messages: number; things: number }
  /** What was there already, and messages that were empty or not said by either side. */
  skipped: { messages: number; things: number }
}

export interface ImportAccount extends ImportCounts {
  thingsAre: 'events' | 'contacts' | 'people' | 'mixed'
  remarks: Worded[]
  unlistedRemarks: number
}

export interface ImportLimits {
  archiveMegabytes: number
  transcriptMegabytes: number
  chatGptGigabytes: number
  smallMegabytes: number
  things: number
}

/** How work on a file ends, if not well. Either way it has left nothing behind. */
export type Mishap = { step: 'stopped' } | { step: 'failed'; cause: Worded }

export type ImportStep =
  | { step: 'checking' | 'adding'; name: string; percent: number }
  | { step: 'offer' | 'added'; name: string; path: string; account: ImportAccount }
  | { step: 'stopping' }
  | Mishap

export type ExportStep =
  { step: 'writing' } | { step: 'stopping' } | { step: 'saved'; name: string; folder: string } | Mishap

/** Each goes on, and its outcome stays, while she is on another page. */
export interface ExchangeView {
  limits: ImportLimits
  importing: ImportStep | null
  exporting: ExportStep | null
}

const nothing = z.object({})

export const importCommands = {
  'import.preview': z.object({ path: pathSchema }),
  /** Only the file that is on offer. */
  'import.confirm': z.object({ path: pathSchema }),
  'import.stop': nothing,
  /** Declines the offer, or puts the outcome away. */
  'import.dismiss': nothing,
}

export const exportCommands = {
  'export.save': z.object({ ending: z.enum(EXPORT_ENDINGS), folder: pathSchema }),
  'export.stop': nothing,
  'export.dismiss': nothing,
}
