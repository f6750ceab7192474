import { rm, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { FolderInUseError, lockFolder } from '../storage/folder-lock.ts'
import { assertRoom } from './carrying/room.ts'
import { filesOf, type Entry } from './catalogue.ts'
import { download, DownloadError, sizeOf, type Download, type Patience } from './download.ts'
import { ModelFileError } from './model-file-error.ts'
import { isSound, verify, type Verdict } from './verify.ts'

export type FetchProgress =
  | { step: 'fetching'; id: string; receivedBytes: number; totalBytes: number }
  | { step: 'copying'; receivedBytes: number; totalBytes: number }
  | { step: 'preparing'; id: string }
  | { step: 'refused'; id: string }
  | { step: 'tuning' }

export interface FetchOptions {
  onProgress: (progress: FetchProgress) => void
  signal: AbortSignal
}

export interface LibraryOptions extends Pick<Download, 'request'> {
  folder: string
  /** Laid out like `folder`, and never written in. */
  bundled?: string | undefined
  /** Nothing is downloaded or copied into `folder`, even where the system would allow it. */
  isReadOnly?: boolean
  hub: string | null
  /** Turns the publisher's weights in a folder into a GGUF file. */
  prepare: (folder: string, destination: string, signal: AbortSignal) => Promise<void>
  patience?: Patience
}

/** A folder of models. A file has its final name only once it is whole and verified. */
export interface Library {
  folder: string
  isReadOnly: boolean
  folderOf: (entry: Entry) => string
  ggufOf: (entry: Entry) => string
  /** Goes by sizes alone, so that a start is quick. */
  isReady: (entry: Entry) => boolean
  verify: (entry: Entry, signal: AbortSignal) => Promise<Verdict>
  /** Fetches or mends the first of these that the hub will give. A lost connection is no reason to settle for less. */
  fetchBest: (entries: Entry[], options: FetchOptions) => Promise<void>
  /** Another Linden on this computer may be writing the same files. */
  whileLocked: (signal: AbortSignal, work: () => Promise<void>) => Promise<void>
  /** Another folder, with the same hub. */
  at: (folder: string) => Library
}

const WEIGHTS = 'model.safetensors'

export function percentOf({ receivedBytes, totalBytes }: { receivedBytes: number; totalBytes: number }): number {
  return Math.floor((100 * receivedBytes) / totalBytes)
}

export function openLibrary(options: LibraryOptions): Library {
  const { folder, bundled, isReadOnly = false, hub, request, prepare, patience } = options
  const isWholeIn = (root: string, entry: Entry) =>
    filesOf(entry).every(({ path, bytes }) => sizeOf(join(root, entry.id, path)) === bytes)
  /** The computer's own folder comes first, so that a damaged model in the installer's can be replaced. */
  const rootOf = (entry: Entry) => [folder, bundled].find((root) => root && isWholeIn(root, entry))
  const folderOf = (entry: Entry) => join(rootOf(entry) ?? folder, entry.id)

  async function fetchFiles(entry: Entry, hub: string, { onProgress, signal }: FetchOptions): Promise<void> {
    const wanted = []
    for (const file of entry.files) {
      const destination = join(folder, entry.id, file.path)
      const keptBytes = sizeOf(`${destination}.part`)
      if (!(await isSound(destination, file, signal))) wanted.push({ ...file, destination, keptBytes })
    }
    const prepared = entry.prepared ? [{ ...entry.prepared, destination: entry.prepared.path, keptBytes: 0 }] : []
    assertRoom(folder, await statfs(folder), [...wanted, ...prepared])

    const totalBytes = entry.files.reduce((sum, file) => sum + file.bytes, 0)
    let doneBytes = wanted.reduce((sum, file) => sum - file.bytes, totalBytes)
    for (const file of wanted) {
      const url = `${hub}/${entry.repository}/resolve/${entry.revision}/${file.path}`
      const onBytes = (bytes: number) =>
        onProgress({ step: 'fetching', id: entry.id, receivedBytes: doneBytes + bytes, totalBytes })
      await download({ ...file, url, request, onProgress: onBytes, signal }, patience)
      doneBytes += file.bytes
    }
  }

  async function fetch(entry: Entry, { onProgress, signal }: FetchOptions): Promise<void> {
    const isDone = async () => (await verify(entry, folderOf(entry), signal)).state === 'sound'
    if (await isDone()) return
    if (!hub) throw new DownloadError('forbidden', 'The policy file forbids downloads.')
    if (isReadOnly) throw new DownloadError('forbidden', `Only "linden models fetch" may download into ${folder}.`)
    await whileLocked(signal, async () => {
      if (await isDone()) return
      await fetchFiles(entry, hub, { onProgress, signal })
      if (!entry.prepared) return
      onProgress({ step: 'preparing', id: entry.id })
      await prepare(join(folder, entry.id), join(folder, entry.id, entry.prepared.path), signal)
      if (!(await isDone())) throw new DownloadError('damaged', `${entry.id} was prepared, but has the wrong SHA-256.`)
      await rm(join(folder, entry.id, WEIGHTS))
    })
  }

  async function whileLocked(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    const release = await waitForLock(folder, signal)
    await work().finally(release)
  }

  return {
    folder,
    isReadOnly,
    folderOf,
    ggufOf: (entry) => join(folderOf(entry), filesOf(entry)[0]?.path ?? ''),
    isReady: (entry) => rootOf(entry) !== undefined,
    verify: (entry, signal) => verify(entry, folderOf(entry), signal),
    async fetchBest(entries, fetchOptions) {
      for (const entry of entries) {
        try {
          await fetch(entry, fetchOptions)
          return
        } catch (error) {
          const isRefused = error instanceof DownloadError && error.problem === 'refused'
          if (!isRefused || entry === entries.at(-1)) throw error
          fetchOptions.onProgress({ step: 'refused', id: entry.id })
        }
      }
    },
    whileLocked,
    at: (other) =>
      openLibrary({ ...options, folder: other, bundled: undefined, isReadOnly: isReadOnly && other === folder }),
  }
}

async function waitForLock(folder: string, signal: AbortSignal): Promise<() => void> {
  for (;;) {
    try {
      return lockFolder(folder)
    } catch (error) {
      if (error instanceof FolderInUseError) await sleep(500, undefined, { signal })
      else throw new ModelFileError((t) => t.readOnly(folder), { cause: error })
    }
  }
}
