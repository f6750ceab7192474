import type { ImportCounts } from '../../conversation/importing.ts'
import type { Incoming } from '../../exchange/incoming.ts'
import { readerFor } from '../../exchange/readers.ts'
import type { LaunchOptions } from '../open-app.ts'
import { withApp } from './with-app.ts'

const QUIET_MS = 5000

export async function importFiles(
  files: string[],
  { json, preview: isPreview, ...options }: LaunchOptions & { json?: boolean; preview?: boolean },
): Promise<void> {
  const read: Incoming[] = []
  for (const file of files) read.push(await readerFor(file)(file, options.now ?? Date.now(), progressOf('Checking')))
  await withApp(options, async (app) => {
    const onProgress = progressOf('Importing')
    const transcripts = read.flatMap((one) => one.transcripts ?? [])
    const things = read.flatMap((one) => one.things ?? [])
    const streams = read.flatMap((one) => one.stream ?? [])
    const archives = read.flatMap((one) => one.archive ?? [])
    const counts = await app.import(transcripts, { things, streams, archives, isPreview, onProgress })
    for (const [index, { remarks = [] }] of read.entries())
      for (const remark of remarks) console.error(`${files[index]}: ${remark.en}`)
    console.log(json ? JSON.stringify(counts) : inWords(counts, isPreview))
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

function inWords({ added, skipped }: ImportCounts, isPreview = false): string {
  const verb = isPreview ? 'to add' : 'added'
  return [
    `Conversations ${verb}: ${added.conversations}.`,
    `Messages ${verb}: ${added.messages}, skipped: ${skipped.messages}.`,
    `Saved things ${verb}: ${added.things}, skipped: ${skipped.things}.`,
    ...(isPreview ? ['Nothing was stored.'] : []),
  ].join(' ')
}
