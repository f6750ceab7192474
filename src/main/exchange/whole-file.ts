import { randomUUID } from 'node:crypto'
import { rename, rm, writeFile } from 'node:fs/promises'
import { format, parse } from 'node:path'
import { OWNER_ONLY } from '../storage/private-files.ts'
import { createPace } from './pace.ts'
import { failureToWrite } from './problems.ts'
import { temporary } from './temporary.ts'

const CHUNK_LENGTH = 65_536
const NEW_FILE = { flag: 'wx', mode: OWNER_ONLY }

export interface WritingOptions {
  /** Where a file has the name already, this one gets a number. Otherwise it replaces that file. */
  keepsExisting?: boolean
  signal?: AbortSignal
}

/** For its owner alone. It gets its name, which is returned, only once it is whole. */
export async function writeWholeFile(
  path: string,
  pieces: Iterable<string>,
  { keepsExisting, signal }: WritingOptions = {},
): Promise<string> {
  const part = `${path}.${randomUUID()}.part`
  await using cleanUp = new AsyncDisposableStack()
  cleanUp.use(temporary(part, signal))
  try {
    await writeFile(part, inChunks(pieces, signal), { ...NEW_FILE, flush: true })
    signal?.throwIfAborted()
    const name = keepsExisting ? await reserve(path) : path
    await rename(part, name).catch(async (error: unknown) => {
      if (keepsExisting) await rm(name, { force: true })
      throw error
    })
    return name
  } catch (cause) {
    throw failureToWrite(path, cause)
  }
}

async function* inChunks(pieces: Iterable<string>, signal?: AbortSignal): AsyncGenerator<string> {
  const pace = createPace(signal)
  let chunk = ''
  for (const piece of pieces) {
    chunk += piece
    await pace()
    if (chunk.length < CHUNK_LENGTH) continue
    yield chunk
    chunk = ''
  }
  yield chunk
}

/** Takes the first free name with an empty file. A link would do both steps in one, but a USB stick has no links. */
async function reserve(path: string): Promise<string> {
  const { dir, name, ext } = parse(path)
  for (let number = 1; ; number++) {
    const free = number === 1 ? path : format({ dir, name: `${name} (${number})`, ext })
    try {
      await writeFile(free, '', NEW_FILE)
      return free
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
}
