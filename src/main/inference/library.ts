import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { FolderInUseError, lockFolder } from '../storage/folder-lock.ts'
import { filesOf, type Entry, type PinnedFile } from './catalogue.ts'
import { download, DownloadError, sizeOf, type Patience } from './download.ts'
import { verify } from './verify.ts'

export type FetchProgress =
  | { step: 'fetching'; id: string; receivedBytes: number; totalBytes: number }
  | { step: 'preparing'; id: string }
  | { step: 'refused'; id: string }
  | { step: 'tuning' }

export interface FetchOptions {
  onProgress: (progress: FetchProgress) => void
  signal: AbortSignal
}

export interface LibraryOptions {
  folder: string
  /** Laid out like `folder`, and never written in. */
  bundled?: string | undefined
  hub: string | null
  /** Turns the publisher's weights in a folder into a GGUF file. */
  prepare: (folder: string, destination: string, signal: AbortSignal) => Promise<void>
  patience?: Patience
}

export type Library = ReturnType<typeof openLibrary>

const WEIGHTS = 'model.safetensors'

/** The computer's folder of models. A file has its final name only once it is whole and verified. */
export function openLibrary({ folder, bundled, hub, prepare, patience }: LibraryOptions) {
  const has = (entry: Entry, file: PinnedFile, root = folder) => sizeOf(join(root, entry.id, file.path)) === file.bytes
  const isWholeIn = (root: string, entry: Entry) => filesOf(entry).every((file) => has(entry, file, root))
  /** The computer's own folder comes first, so that a damaged model in the installer's can be replaced. */
  const rootOf = (entry: Entry) => [folder, bundled].find((root) => root && isWholeIn(root, entry))
  const folderOf = (entry: Entry) => join(rootOf(entry) ?? folder, entry.id)
  const isReady = (entry: Entry) => rootOf(entry) !== undefined
  const ggufOf = (entry: Entry) => join(folderOf(entry), filesOf(entry)[0]?.path ?? '')

  async function fetchFiles(entry: Entry, hub: string, { onProgress, signal }: FetchOptions): Promise<void> {
    const totalBytes = entry.files.reduce((sum, file) => sum + file.bytes, 0)
    let doneBytes = 0
    for (const file of entry.files) {
      if (!has(entry, file)) {
        await download(
          {
            ...file,
            url: `${hub}/${entry.repository}/resolve/${entry.revision}/${file.path}`,
            destination: join(folderOf(entry), file.path),
            onProgress: (bytes) =>
              onProgress({ step: 'fetching', id: entry.id, receivedBytes: doneBytes + bytes, totalBytes }),
            signal,
          },
          patience,
        )
      }
      doneBytes += file.bytes
    }
  }

  async function fetch(entry: Entry, options: FetchOptions): Promise<void> {
    if (isReady(entry)) return
    if (!hub) throw new DownloadError('forbidden', 'The policy file forbids downloads.')
    const release = await waitForLock(folder, options.signal)
    try {
      if (isReady(entry)) return
      await fetchFiles(entry, hub, options)
      if (!entry.prepared) return
      options.onProgress({ step: 'preparing', id: entry.id })
      await prepare(folderOf(entry), ggufOf(entry), options.signal)
      await rm(join(folderOf(entry), WEIGHTS))
    } finally {
      release()
    }
  }

  /** Fetches the first of these that the hub will give. A lost connection is no reason to settle for less. */
  async function fetchBest(entries: Entry[], options: FetchOptions): Promise<void> {
    for (const entry of entries) {
      try {
        await fetch(entry, options)
        return
      } catch (error) {
        const isRefused = error instanceof DownloadError && error.problem === 'refused'
        if (!isRefused || entry === entries.at(-1)) throw error
        options.onProgress({ step: 'refused', id: entry.id })
      }
    }
  }

  return {
    folderOf,
    ggufOf,
    isReady,
    fetchBest,
    verify: (entry: Entry, signal: AbortSignal) => verify(entry, folderOf(entry), signal),
  }
}

/** Another Linden on this computer may be fetching the same files. */
async function waitForLock(folder: string, signal: AbortSignal): Promise<() => void> {
  for (;;) {
    try {
      return lockFolder(folder)
    } catch (error) {
      if (!(error instanceof FolderInUseError)) throw error
      await sleep(500, undefined, { signal })
    }
  }
}
