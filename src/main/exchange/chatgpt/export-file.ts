import { createReadStream } from 'node:fs'
import { endsOf } from '../file-ends.ts'
import type { TranscriptStream } from '../incoming.ts'
import { FileError, refusal } from '../problems.ts'
import type { Transcript } from '../transcript.ts'
import { transcriptOf } from './conversation.ts'
import { conversationsIn } from './json-list.ts'
import { listingsIn, type Listing } from './zip.ts'

export const MAX_CHATGPT_GIGABYTES = 2

const ZIP_START = 'PK\x03\x04'

export function isChatGptExport(path: string): boolean {
  const { start } = endsOf(path)
  return /\.zip$/i.test(path) || start.startsWith(ZIP_START) || /^\s*[[{].*"mapping"\s*:/s.test(start)
}

/**
 * Reads the whole export once before giving any of it, so that a fault near its end does not wait for the indexing.
 * What this throws names the file and the cause.
 */
export async function readChatGptExport(path: string, onChecked?: (share: number) => void): Promise<TranscriptStream> {
  let messageCount = 0
  for await (const { messages } of transcriptsIn(path, onChecked)) messageCount += messages.length
  if (messageCount === 0) throw refusal(path, new FileError((t) => t.noConversations))
  return { messageCount, [Symbol.asyncIterator]: () => transcriptsIn(path) }
}

async function* transcriptsIn(path: string, onRead?: (share: number) => void): AsyncGenerator<Transcript> {
  await using open = new AsyncDisposableStack()
  try {
    const listings = await listingsOf(path, open)
    const size = listings.reduce((sum, listing) => sum + listing.size, 0)
    if (listings.length === 0) throw new FileError((t) => t.noListing)
    if (size > MAX_CHATGPT_GIGABYTES * 1e9) throw new FileError((t) => t.conversationsTooLarge(MAX_CHATGPT_GIGABYTES))

    let done = 0
    async function* counted({ read }: Listing) {
      for await (const chunk of read()) {
        onRead?.((done += chunk.length) / size)
        yield chunk
      }
    }
    for (const listing of listings)
      for await (const conversation of conversationsIn(counted(listing))) yield transcriptOf(conversation)
  } catch (cause) {
    throw refusal(path, cause)
  }
}

async function listingsOf(path: string, open: AsyncDisposableStack): Promise<Listing[]> {
  const { start, end, size } = endsOf(path)
  if (size === 0) throw new FileError((t) => t.noFileOrEmpty)
  if (!/^\s*[[{]/.test(start)) return listingsIn(path, open)
  const isWhole = end.trimEnd().endsWith(start.trimStart().startsWith('[') ? ']' : '}')
  if (!isWhole && size <= MAX_CHATGPT_GIGABYTES * 1e9) throw new FileError((t) => t.downloadCutShort)
  return [{ size, read: () => createReadStream(path) }]
}
