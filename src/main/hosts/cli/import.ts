import { exchangeMessages } from '../../../shared/messages/exchange.ts'
import { gathered } from '../../exchange/gathered.ts'
import type { Incoming } from '../../exchange/incoming.ts'
import { readerFor } from '../../exchange/readers.ts'
import type { LaunchOptions } from '../open-app.ts'
import { withApp } from './with-app.ts'

const QUIET_MS = 5000

export async function importFiles(
  files: string[],
  { json, preview: isPreview, ...options }: LaunchOptions & { json?: boolean; preview?: boolean },
): Promise<void> {
  const { language = 'en' } = options
  const t = exchangeMessages[language].commandLine
  const read: Incoming[] = []
  for (const file of files) read.push(await readerFor(file)(file, options.now ?? Date.now(), progressOf(t.checking)))
  await withApp(options, async (app) => {
    const onProgress = progressOf(t.importing)
    const { transcripts, ...contents } = gathered(read)
    const counts = await app.import(transcripts, { ...contents, isPreview, onProgress })
    for (const [index, { remarks = [] }] of read.entries())
      for (const remark of remarks) console.error(`${files[index]}: ${remark[language]}`)
    const inWords = isPreview ? `${t.counts(counts, t.toAdd)} ${t.nothingStored}` : t.counts(counts, t.added)
    console.log(json ? JSON.stringify(counts) : inWords)
  })
}

/** A line for each tenth, or for each hundredth when a tenth takes long. */
function progressOf(work: string) {
  let shown = { percent: 0, at: performance.now() }
  return (share: number) => {
    const percent = Math.floor(share * 100)
    const isDue = Math.floor(percent / 10) > Math.floor(shown.percent / 10) || performance.now() - shown.at > QUIET_MS
    if (percent <= shown.percent || !isDue) return
    shown = { percent, at: performance.now() }
    console.error(`${work}: ${percent}%`)
  }
}
