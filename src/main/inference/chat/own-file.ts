import { existsSync } from 'node:fs'
import { mkdir, rm, stat } from 'node:fs/promises'
import { availableParallelism, totalmem } from 'node:os'
import { basename, join } from 'node:path'
import type { ModelProblems } from '../../../shared/messages/model-problems.ts'
import { copyInto } from '../carrying/copying.ts'
import { copyOfOwn } from '../carrying/giving.ts'
import { failureOf } from '../carrying/failure.ts'
import { withChild, type Spawn } from '../child.ts'
import { ownChatFile } from '../choice.ts'
import type { FetchOptions } from '../library.ts'
import { ModelFileError } from '../model-file-error.ts'
import type { ChatFile } from './chat-model.ts'
import type { ChatProcess } from './process.ts'
import { plainSetup } from './tuning.ts'

/** The starter's, which the prompt's budget is known to fit. */
const SHORTEST_CONTEXT = 2048

/**
 * Tries a file in a process of its own, and throws the cause if it cannot chat. One on another drive is first copied into
 * `copies`, so that the drive can leave.
 */
export async function adoptFile(spawn: Spawn, path: string, copies: string, options: FetchOptions): Promise<ChatFile> {
  const { signal } = options
  const refuse = (why: keyof ModelProblems['unfit'], cause?: unknown): never => {
    signal.throwIfAborted()
    throw new ModelFileError((t) => t.unfit[why](basename(path)), { cause })
  }
  const found = await stat(path).catch((cause: unknown) => refuse('notThere', cause))
  if (!found.isFile()) refuse('notThere')

  return withChild<ChatProcess, ChatFile>(spawn, 'chat', signal, async ({ call }) => {
    const { canChat, trainedContext } = await call.inspect(path).catch((cause: unknown) => refuse('notGguf', cause))
    if (!canChat) refuse('notChat')
    if (trainedContext < SHORTEST_CONTEXT) refuse('tooShort')
    if (found.size > totalmem()) refuse('tooLarge')

    const home = await broughtHome(path, found.dev, copies, options)
    const file = ownChatFile(home.path, trainedContext)
    await call.load(file, plainSetup(availableParallelism()), copies).catch(async (cause: unknown) => {
      // An earlier copy may be the one that is chatting, and Stop says nothing against the file.
      if (home.isNewCopy && !signal.aborted) await rm(home.path)
      refuse('wouldNotStart', cause)
    })
    return file
  })
}

/** Each copy has a folder named by its hash, so a namesake never overwrites the file that is chatting. */
async function broughtHome(path: string, device: number, copies: string, options: FetchOptions) {
  try {
    await mkdir(copies, { recursive: true })
    if ((await stat(copies)).dev === device) return { path, isNewCopy: false }
    const copy = await copyOfOwn(path, copies, options.signal)
    const destination = join(copies, copy.sha256.slice(0, 16), basename(path))
    const isNewCopy = !existsSync(destination)
    await copyInto(copies, [{ ...copy, destination }], options)
    return { path: destination, isNewCopy }
  } catch (error) {
    throw failureOf(error, copies)
  }
}
