import type { ImportCounts } from '../../conversation/importing.ts'
import type { Incoming } from '../../exchange/incoming.ts'
import { readerFor } from '../../exchange/readers.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { openApp, type LaunchOptions } from '../open-app.ts'

export async function importFiles(
  files: string[],
  { json, preview: isPreview, ...options }: LaunchOptions & { json?: boolean; preview?: boolean },
): Promise<void> {
  const read: Incoming[] = []
  for (const file of files) read.push(await readerFor(file)(file, options.now ?? Date.now()))
  const app = openApp({ ...options, model: 'none' }, { spawn: forkUnderNode })
  try {
    let tenths = 0
    const onProgress = (share: number) => {
      if (Math.floor(share * 10) > tenths) console.error(`Importing: ${(tenths = Math.floor(share * 10)) * 10}%`)
    }
    const transcripts = read.flatMap((one) => one.transcripts ?? [])
    const things = read.flatMap((one) => one.things ?? [])
    const counts = await app.import(transcripts, { things, isPreview, onProgress })
    for (const [index, { remarks = [] }] of read.entries())
      for (const remark of remarks) console.error(`${files[index]}: ${remark}`)
    console.log(json ? JSON.stringify(counts) : inWords(counts, isPreview))
  } finally {
    app.close()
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
