import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { ImportAccount, importCommands, ImportCounts, ImportStep } from '../../../shared/exchange-view.ts'
import { fileRemarks } from '../../../shared/messages/file-remarks.ts'
import { worded } from '../../../shared/worded.ts'
import { gathered } from '../../exchange/gathered.ts'
import type { Incoming, Things } from '../../exchange/incoming.ts'
import { FileError, refusal } from '../../exchange/problems.ts'
import { readInThread } from '../../exchange/reading-thread.ts'
import type { Transcript } from '../../exchange/transcript.ts'
import { RefusedError, type Core } from '../core.ts'
import { createFileWork, type Work } from './file-work.ts'
import type { Handlers } from '../handlers.ts'
import type { ImportOptions } from './importing.ts'

export interface ImportParts {
  importAll: (transcripts: Transcript[], options: ImportOptions) => Promise<ImportCounts>
  /** Where old conversations are erased, those that she brings in will be too. */
  keepsDays: number | undefined
  onChange: () => void
}

const MOST_REMARKS = 8
/** What to call a file's things, by the kinds that it holds. */
const ALIKE: Partial<Record<string, ImportAccount['thingsAre']>> = {
  events: 'events',
  contacts: 'contacts',
  'birthdays,contacts': 'people',
}
/** Of the progress shown, the part that goes to reading the file. Storing it takes far longer than counting it. */
const READING_SHARE = { checking: 0.5, adding: 0.05 }

/** An import from the window: a preview, her yes, and then the import itself. Nothing is held open while she decides. */
export function createImportPage(core: Core, { importAll, keepsDays, onChange }: ImportParts) {
  const work = createFileWork<ImportStep>({ report: core.report, onChange })
  let previewed = ''

  async function goThrough(path: string, step: 'checking' | 'adding', { signal, show }: Work<ImportStep>) {
    const name = basename(path)
    const isPreview = step === 'checking'
    let shown = 0
    const progress = (from: number, to: number) => (share: number) => {
      const percent = Math.floor(100 * (from + share * (to - from)))
      if (percent > shown) show({ step, name, percent: (shown = percent) })
    }

    const version = await versionOf(path)
    if (isPreview) previewed = version
    else if (version !== previewed) throw refusal(path, new FileError((t) => t.changed))

    await using open = new AsyncDisposableStack()
    const onChecked = progress(0, READING_SHARE[step])
    const file = await readInThread(path, { now: core.clock.now(), signal, open, onChecked })
    const { transcripts, ...contents } = gathered([file])
    const onProgress = progress(READING_SHARE[step], 1)
    const counts = await importAll(transcripts, { ...contents, isPreview, signal, onProgress })
    return { step: isPreview ? 'offer' : 'added', name, path, account: accountOf(file, counts, keepsDays) } as const
  }

  function start(path: string, step: 'checking' | 'adding'): void {
    work.start(
      { step, name: basename(path), percent: 0 },
      (running) => goThrough(path, step, running),
      (error) => refusal(path, error),
    )
  }

  const handlers: Pick<Handlers, keyof typeof importCommands> = {
    'import.preview': ({ path }) => start(path, 'checking'),
    'import.confirm'({ path }) {
      const shown = work.step()
      if (shown?.step !== 'offer' || shown.path !== path) throw new RefusedError('notFound')
      start(path, 'adding')
    },
    'import.stop': work.stop,
    'import.dismiss': work.dismiss,
  }

  return { handlers, view: work.step, close: work.close }
}

/** Her yes is to the file as it was previewed. */
async function versionOf(path: string): Promise<string> {
  const found = await stat(path).catch((cause: unknown) => Promise.reject(refusal(path, cause)))
  // Reading a pipe or a device might never end.
  if (!found.isFile()) throw refusal(path, new FileError((t) => t.noFile))
  return `${found.size} ${found.mtimeMs}`
}

function accountOf(
  { things = {}, remarks: own = [], archive }: Incoming,
  counts: ImportCounts,
  keepsDays?: number,
): ImportAccount {
  const remarks = [...own]
  if (archive?.settings) remarks.push(worded(fileRemarks, (t) => t.takesSettings))
  if (keepsDays && counts.added.messages > 0) remarks.push(worded(fileRemarks, (t) => t.willBeErased(keepsDays)))
  const kinds = Object.keys(things).filter((name) => things[name as keyof Things]?.length)
  return {
    ...counts,
    thingsAre: ALIKE[kinds.sort().join()] ?? 'mixed',
    // Those about the whole file come last.
    remarks: remarks.slice(-MOST_REMARKS),
    unlistedRemarks: Math.max(0, remarks.length - MOST_REMARKS),
  }
}
