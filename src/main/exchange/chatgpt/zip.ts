import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { openPromise, type Entry, type ZipFile } from 'yauzl'
import { FileError } from '../problems.ts'

/** A file of conversations. It can be read more than once. */
export interface Listing {
  size: number
  read: () => AsyncIterable<Uint8Array>
}

export const MAX_INNER_ZIP_GIGABYTES = 4

const CONVERSATIONS = /(^|\/)conversations(-\d+)?\.json$/i
const INNER_ZIP = /(^|\/)(?!\._)[^/]*\.zip$/i

/** The files of conversations in a zip, or in the zips that it holds. They can be read until `open` is disposed of. */
export async function listingsIn(path: string, open: AsyncDisposableStack, isInner = false): Promise<Listing[]> {
  const zip = await openPromise(path, { autoClose: false }).catch((cause: unknown) => {
    throw new FileError((t) => t.damagedZip, { cause })
  })
  open.defer(() => zip.close())
  const entries = await Array.fromAsync(zip.eachEntry())
  entries.sort((first, second) => first.fileName.localeCompare(second.fileName, 'en', { numeric: true }))
  const own = entries.filter(({ fileName }) => CONVERSATIONS.test(fileName))
  if (own.length > 0 || isInner)
    return own.map((entry) => ({ size: entry.uncompressedSize, read: () => checkedBytes(zip, entry) }))

  const zips = entries.filter(({ fileName }) => INNER_ZIP.test(fileName))
  // The others hold her pictures and files, and can be very large.
  const named = zips.filter(({ fileName }) => /conversations/i.test(fileName))
  const inner = named.length > 0 ? named : zips
  if (inner.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_INNER_ZIP_GIGABYTES * 1e9)
    throw new FileError((t) => t.zipsTooLarge(MAX_INNER_ZIP_GIGABYTES))
  const listings: Listing[] = []
  for (const entry of inner) listings.push(...(await listingsIn(await unpacked(zip, entry, open), open, true)))
  return listings
}

/** A zip is read from its end, so one inside another must first be a file. Its folder is for its owner alone. */
async function unpacked(zip: ZipFile, entry: Entry, open: AsyncDisposableStack): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'linden-import-'))
  open.defer(() => rm(folder, { recursive: true, maxRetries: 3 }))
  const path = join(folder, 'inner.zip')
  await pipeline(checkedBytes(zip, entry), createWriteStream(path))
  return path
}

/** yauzl checks an entry's size, but not its sum. */
async function* checkedBytes(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let sum = 0
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    sum = crc32(chunk, sum)
    yield chunk
  }
  if (sum !== entry.crc32) throw new FileError((t) => t.damagedInZip(entry.fileName))
}
