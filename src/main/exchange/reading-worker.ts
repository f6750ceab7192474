import { parentPort } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { channelOver } from '../threads.ts'
import type { Worded } from '../../shared/worded.ts'
import type { Incoming } from './incoming.ts'
import { FileError, refusal } from './problems.ts'
import { readerFor } from './readers.ts'
import type { Transcript } from './transcript.ts'

/** Of an error, only the English would cross to the other thread. */
export type Answer<Value> = { value: Value } | { words: Worded }

let file: Incoming & { path: string } = { path: '' }
let transcripts: Iterator<Transcript> | AsyncIterator<Transcript> | undefined

async function answer<Value>(work: () => Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await work() }
  } catch (error) {
    return { words: (error instanceof FileError ? error : refusal(file.path, error)).words }
  }
}

const functions = {
  /** All but the conversations, which are asked for one at a time. */
  read: (path: string, now: number) =>
    answer(async () => {
      file = { path }
      file = { path, ...(await readerFor(path)(path, now, (share) => void core.onChecked(share))) }
      const { things, remarks, archive, stream, transcripts: list = [] } = file
      transcripts = stream?.[Symbol.asyncIterator]() ?? list.values()
      const messageCount = stream?.messageCount ?? list.reduce((sum, { messages }) => sum + messages.length, 0)
      return { things, remarks, messageCount, archive: archive && { ...archive, conversations: [] } }
    }),
  nextArchived: () => file.archive?.conversations.shift(),
  nextTranscript: () => answer(async () => (await transcripts?.next())?.value as Transcript | undefined),
}

export type ReadingWorker = typeof functions

const core = createBirpc<{ onChecked: (share: number) => void }, ReadingWorker>(functions, {
  ...channelOver(parentPort),
  eventNames: ['onChecked'],
})
