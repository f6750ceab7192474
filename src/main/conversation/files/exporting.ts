import { basename, dirname, resolve } from 'node:path'
import type { exportCommands, ExportEnding, ExportStep } from '../../../shared/exchange-view.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { exchangeMessages } from '../../../shared/messages/exchange.ts'
import { failureToWrite, FileError } from '../../exchange/problems.ts'
import { writeWholeFile, type WritingOptions } from '../../exchange/whole-file.ts'
import { writerFor, type FileWriter } from '../../exchange/writers.ts'
import type { Core } from '../core.ts'
import { createFileWork } from './file-work.ts'
import type { Handlers } from '../handlers.ts'

/** Resolves to the path that was written. */
export function exportTo({ store, settings, clock }: Core, path: string, writer: FileWriter, options?: WritingOptions) {
  return writeWholeFile(path, writer({ store, settings: settings.read(), now: clock.now() }), options)
}

/** An export from the window. Linden names the file, and never replaces one. */
export function createExporting(core: Core, onChange: () => void) {
  const { store, settings, clock, report } = core
  const work = createFileWork<ExportStep>({ report, onChange })

  async function save(path: string, ending: ExportEnding, signal: AbortSignal): Promise<ExportStep> {
    if (ending === '.ics' && store.things.events.all().length === 0) throw new FileError((t) => t.noEvents)
    if (ending === '.vcf' && store.things.contacts.all().length === 0) throw new FileError((t) => t.noContacts)
    const written = await exportTo(core, path, writerFor(path), { keepsExisting: true, signal })
    return { step: 'saved', name: basename(written), folder: dirname(written) }
  }

  const handlers: Pick<Handlers, keyof typeof exportCommands> = {
    'export.save'({ ending, folder }) {
      const { file } = exchangeMessages[settings.read().language].exporting.formats[ending]
      const path = resolve(folder, `${file} ${dateOf(clock.now())}${ending}`)
      work.start(
        { step: 'writing' },
        ({ signal }) => save(path, ending, signal),
        (error) => failureToWrite(path, error),
      )
    },
    'export.stop': work.stop,
    'export.dismiss': work.dismiss,
  }

  return { handlers, view: work.step, close: work.close }
}
