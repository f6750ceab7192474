import { addAbortListener } from 'node:events'
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createBirpc } from 'birpc'
import { channelOver, spawnThread } from '../threads.ts'
import type { ArchivedConversation } from './archive/format.ts'
import type { Incoming } from './incoming.ts'
import { FileError } from './problems.ts'
import type { Answer, ReadingWorker } from './reading-worker.ts'
import { temporary } from './temporary.ts'

interface Reading {
  now: number
  signal: AbortSignal
  onChecked: (share: number) => void
  /** The file's transcripts can be gone through, once, until this is disposed of. */
  open: AsyncDisposableStack
}

/** Parsing takes seconds, so it has a thread. So would taking its result over whole, so that comes a conversation at a time. */
export async function readInThread(path: string, reading: Reading): Promise<Incoming> {
  const call = await startThread(reading)
  const { messageCount, archive, ...rest } = valueOf(await call.read(path, reading.now))
  const conversations: ArchivedConversation[] = []
  for (let next; (next = await call.nextArchived());) conversations.push(next)

  async function* transcripts() {
    for (let next; (next = valueOf(await call.nextTranscript()));) yield next
  }
  return {
    ...rest,
    archive: archive && { ...archive, conversations },
    stream: { messageCount, [Symbol.asyncIterator]: transcripts },
  }
}

async function startThread({ signal, onChecked, open }: Reading) {
  // A thread that is ended cannot remove what it has unpacked, so it is given a temporary folder of its own.
  const scratch = await mkdtemp(join(tmpdir(), 'linden-reading-'))
  open.use(temporary(scratch, signal))
  signal.throwIfAborted()
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch }
  const worker = spawnThread('reading', { env })
  open.defer(async () => {
    await worker.terminate()
  })
  open.use(addAbortListener(signal, () => void worker.terminate()))

  const call = createBirpc<ReadingWorker, Pick<Reading, 'onChecked'>>({ onChecked }, channelOver(worker))
  worker.once('error', (error: Error) => call.$close(error)).once('exit', () => call.$close())
  return call
}

function valueOf<Value>(answer: Answer<Value>): Value {
  if ('value' in answer) return answer.value
  throw new FileError((_t, language) => answer.words[language])
}
