import type { ExchangeView, ImportLimits } from '../../../shared/exchange-view.ts'
import { MAX_ARCHIVE_MEGABYTES } from '../../exchange/archive/reading.ts'
import { MAX_CHATGPT_GIGABYTES } from '../../exchange/chatgpt/export-file.ts'
import { MAX_MEGABYTES, MAX_THINGS } from '../../exchange/small-file.ts'
import { MAX_TRANSCRIPT_MEGABYTES } from '../../exchange/transcript-file.ts'
import { createImportPage, type ImportParts } from './import-page.ts'
import type { Core } from '../core.ts'
import { createExporting } from './exporting.ts'

const LIMITS: ImportLimits = {
  archiveMegabytes: MAX_ARCHIVE_MEGABYTES,
  transcriptMegabytes: MAX_TRANSCRIPT_MEGABYTES,
  chatGptGigabytes: MAX_CHATGPT_GIGABYTES,
  smallMegabytes: MAX_MEGABYTES,
  things: MAX_THINGS,
}

/** The pages for import and export. Closing stops whatever they have under way. */
export function createFilePages(core: Core, parts: ImportParts) {
  const importing = createImportPage(core, parts)
  const exporting = createExporting(core, parts.onChange)
  return {
    handlers: { ...importing.handlers, ...exporting.handlers },
    view: (): ExchangeView => ({ limits: LIMITS, importing: importing.view(), exporting: exporting.view() }),
    close(): void {
      importing.close()
      exporting.close()
    },
  }
}
