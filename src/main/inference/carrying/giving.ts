import { existsSync } from 'node:fs'
import { mkdir, stat } from 'node:fs/promises'
import { basename, join, parse } from 'node:path'
import { filesOf, type Entry } from '../catalogue.ts'
import { DownloadError, sizeOf } from '../download.ts'
import type { FetchOptions, Library } from '../library.ts'
import { ModelFileError } from '../model-file-error.ts'
import { isSound, sha256Of } from '../verify.ts'
import { copyInto, type Copy } from './copying.ts'
import { failureOf } from './failure.ts'
import { copiesOf } from './taking.ts'

interface Gift {
  /** Any that this computer lacks is downloaded straight into the folder, so that it is never run here. */
  entries: Entry[]
  /** The one among them that is left out if it cannot be downloaded. */
  optional: Entry
  ownFile: string | undefined
}

export interface Given {
  /** The name of each model that is now there. */
  ids: string[]
  leftOut: string | null
}

/** Lays `folder` out like the models folder. */
export async function giveModels(library: Library, folder: string, gift: Gift, options: FetchOptions): Promise<Given> {
  const { entries, optional, ownFile } = gift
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
    for (const entry of entries) assertNothingInTheWay(entry, folder)
    const own = ownFile ? [await besideNamesake(await copyOfOwn(ownFile, folder, options.signal), options.signal)] : []
    await copyInto(folder, [...copies, ...own], options)

    let leftOut: string | null = null
    for (const entry of lacking) {
      try {
        await library.at(folder).fetchBest([entry], options)
      } catch (error) {
        if (entry !== optional || !(error instanceof DownloadError) || options.signal.aborted) throw error
        leftOut = entry.id
      }
    }
    const ids = entries.map(({ id }) => id).filter((id) => id !== leftOut)
    return { ids: [...ids, ...own.map(({ destination }) => basename(destination))], leftOut }
  } catch (cause) {
    throw failureOf(cause, folder)
  }
}

/** Linden names a file only when it is whole, so one of another size is somebody else's. */
function assertNothingInTheWay(entry: Entry, folder: string): void {
  for (const { path, bytes } of [...entry.files, ...filesOf(entry)]) {
    const file = join(folder, entry.id, path)
    if (![0, bytes].includes(sizeOf(file))) throw new ModelFileError((t) => t.inTheWay(file))
  }
}

/** Where another file has its name, the copy's name takes the start of its hash. */
async function besideNamesake(copy: Copy, signal: AbortSignal): Promise<Copy> {
  if (!existsSync(copy.destination) || (await isSound(copy.destination, copy, signal))) return copy
  const { dir, name, ext } = parse(copy.destination)
  return { ...copy, destination: join(dir, `${name}-${copy.sha256.slice(0, 16)}${ext}`) }
}

/** Nobody has pinned a file of one's own, so its copy is held to the original. */
export async function copyOfOwn(source: string, folder: string, signal: AbortSignal): Promise<Copy> {
  const { size: bytes } = await stat(source)
  return { source, destination: join(folder, basename(source)), bytes, sha256: await sha256Of(source, signal) }
}
