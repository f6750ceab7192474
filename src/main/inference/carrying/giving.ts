import { mkdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Entry } from '../catalogue.ts'
import type { FetchOptions, Library } from '../library.ts'
import { ModelFileError } from '../model-file-error.ts'
import { sha256Of } from '../verify.ts'
import { copyInto, type Copy } from './copying.ts'
import { failureOf } from './failure.ts'
import { copiesOf } from './taking.ts'

interface Gift {
  /** Any that this computer lacks is downloaded straight into the folder, so that it is never run here. */
  entries: Entry[]
  ownFile: string | undefined
}

/** Lays `folder` out like the models folder. Returns the name of each model that is now there. */
export async function giveModels(library: Library, folder: string, { entries, ownFile }: Gift, options: FetchOptions) {
  if (entries.length === 0 && !ownFile) throw new ModelFileError((t) => t.nothingToCopy)
  const lacking = entries.filter((entry) => !library.isReady(entry))
  const copies: Copy[] = entries
    .filter(library.isReady)
    .flatMap((entry) => copiesOf(entry, library.folderOf(entry), folder))
  try {
    // Not its parents: a misspelt or absent stick must not become a folder on this computer.
    await mkdir(folder).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    })
    if (ownFile) copies.push(await copyOfOwn(ownFile, folder, options.signal))
    await copyInto(folder, copies, options)
    for (const entry of lacking) await library.at(folder).fetchBest([entry], options)
  } catch (cause) {
    throw failureOf(cause, folder)
  }
  return [...entries.map(({ id }) => id), ...(ownFile ? [basename(ownFile)] : [])]
}

/** Nobody has pinned a file of one's own, so its copy is held to the original. */
export async function copyOfOwn(source: string, folder: string, signal: AbortSignal): Promise<Copy> {
  const { size: bytes } = await stat(source)
  return { source, destination: join(folder, basename(source)), bytes, sha256: await sha256Of(source, signal) }
}
