import { randomUUID } from 'node:crypto'
import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { fromFdPromise, type Entry, type ZipFile } from 'yauzl'
import { OWNER_ONLY } from '../../storage/private-files.ts'
import { FileError } from '../problems.ts'

/** A file of conversations. It can be read more than once. */
export interface Listing {
  size: number
  read: () => AsyncIterable<Uint8Array>
}

const MAX_INNER_ZIP_GIGABYTES = 4

const CONVERSATIONS = /(^|\/)conversations(-\d+)?\.json$/i
const INNER_ZIP = /(^|\/)(?!\._)[^/]*\.zip$/i

/** The files of conversations in a zip, or in the zips that it holds. They can be read until `open` is disposed of. */
export function listingsIn(path: string, open: AsyncDisposableStack): Promise<Listing[]> {
  return listingsOf(openSync(path, 'r'), open, false)
}

async function listingsOf(descriptor: number, open: AsyncDisposableStack, isInner: boolean): Promise<Listing[]> {
  const zip = await fromFdPromise(descriptor, { autoClose: false }).catch((cause: unknown) => {
    closeSync(descriptor)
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
  for (const entry of inner) listings.push(...(await listingsOf(await unpacked(zip, entry), open, true)))
  return listings
}

/**
 * A zip is read from its end, so one inside another must first be a file. The file loses its name before anything is
 * written, so the system removes it when it is closed, or when Linden is killed.
 */
async function unpacked(zip: ZipFile, entry: Entry): Promise<number> {
  const path = join(tmpdir(), `linden-import-${randomUUID()}`)
  const descriptor = openSync(path, 'wx+', OWNER_ONLY)
  try {
    unlinkSync(path)
    for await (const chunk of checkedBytes(zip, entry)) writeFileSync(descriptor, chunk)
    return descriptor
  } catch (error) {
    closeSync(descriptor)
    throw error
  }
}

/** yauzl checks an entry's size, but not its sum. */
async function* checkedBytes(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  const damaged = (cause?: unknown) => new FileError((t) => t.damagedInZip(entry.fileName), { cause })
  let sum = 0
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      sum = crc32(chunk, sum)
      yield chunk
    }
  } catch (cause) {
    throw damaged(cause)
  }
  if (sum !== entry.crc32) throw damaged()
}
