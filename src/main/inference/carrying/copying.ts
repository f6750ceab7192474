import { createReadStream } from 'node:fs'
import { mkdir, open, rename, rm, statfs } from 'node:fs/promises'
import { dirname } from 'node:path'
import { sizeOf } from '../download.ts'
import type { FetchOptions } from '../library.ts'
import { ModelFileError } from '../model-file-error.ts'
import { isSound, sha256Of } from '../verify.ts'
import { failureOf } from './failure.ts'
import { assertRoom } from './room.ts'

export interface Copy {
  source: string
  destination: string
  bytes: number
  sha256: string
}

const PIECE_BYTES = 2 ** 20

const partialOf = ({ destination }: Copy) => `${destination}.copying`
const needOf = (copy: Copy) => ({ ...copy, keptBytes: sizeOf(partialOf(copy)) })

/** Copies into `folder` whatever is not soundly there, going on from where an earlier attempt ended. */
export async function copyInto(folder: string, copies: Copy[], { onProgress, signal }: FetchOptions): Promise<void> {
  let current: Copy | undefined
  try {
    const wanted = []
    for (const copy of copies) if (!(await isSound(copy.destination, copy, signal))) wanted.push(copy)
    if (wanted.length === 0) return
    assertRoom(folder, await statfs(folder), wanted.map(needOf))
    // All at once: made later, they could land on the computer's own disk, where a stick was a moment ago.
    for (const { destination } of wanted) await mkdir(dirname(destination), { recursive: true })

    const totalBytes = wanted.reduce((sum, { bytes }) => sum + bytes, 0)
    let doneBytes = 0
    for (current of wanted) {
      await copyFile(current, signal, (bytes) =>
        onProgress({ step: 'copying', receivedBytes: doneBytes + bytes, totalBytes }),
      )
      doneBytes += current.bytes
    }
  } catch (error) {
    throw failureOf(error, folder, current)
  }
}

/** The file gets its name only once it is flushed and its hash is right. */
async function copyFile(copy: Copy, signal: AbortSignal, onBytes: (bytes: number) => void): Promise<void> {
  const partial = partialOf(copy)
  const start = sizeOf(partial)
  {
    await using output = await open(partial, 'a')
    let written = start
    for await (const piece of createReadStream(copy.source, { start, signal, highWaterMark: PIECE_BYTES })) {
      await output.appendFile(piece as Buffer)
      onBytes(Math.min(copy.bytes, (written += (piece as Buffer).length)))
    }
    await output.sync()
  }
  if ((await sha256Of(partial, signal)) === copy.sha256) return rename(partial, copy.destination)
  await rm(partial)
  if (start === 0) throw new ModelFileError((t) => t.damaged(copy.source))
  // A stick that is pulled out loses its last writes, so the fault may be in what was kept.
  return copyFile(copy, signal, onBytes)
}
