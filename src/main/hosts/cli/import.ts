import { readTranscripts } from '../../exchange/transcript-file.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { openApp, type LaunchOptions } from '../open-app.ts'

export async function importFiles(files: string[], options: LaunchOptions & { json?: boolean }): Promise<void> {
  const transcripts = files.flatMap(readTranscripts)
  const app = openApp({ ...options, model: 'none' }, { spawn: forkUnderNode })
  try {
    let tenths = 0
    const counts = await app.import(transcripts, (share) => {
      if (Math.floor(share * 10) > tenths) console.error(`Importing: ${(tenths = Math.floor(share * 10)) * 10}%`)
    })
    const { added, skipped } = counts
    const inWords = `Conversations added: ${added.conversations}. Messages added: ${added.messages}, skipped: ${skipped.messages}.`
    console.log(options.json ? JSON.stringify(counts) : inWords)
  } finally {
    app.close()
  }
}
