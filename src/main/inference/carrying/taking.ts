import { existsSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { filesOf, type Catalogue, type ChatEntry, type Entry } from '../catalogue.ts'
import type { FetchOptions, Library } from '../library.ts'
import { copyInto } from './copying.ts'

/** The folder of each model that was found, by its id. */
export type Found = Map<string, string>

const namesIn = (folder: string) => readdir(folder).catch((): string[] => [])

/** Looks for whole models in each folder and one level down. A model's own folder stands for the one around it. */
export async function findModels(folders: string[], entries: Entry[]): Promise<Found> {
  const found: Found = new Map()
  for (const folder of folders) {
    const isOwn = entries.some(({ id }) => folder === join(dirname(folder), id))
    const roots = isOwn ? [dirname(folder)] : [folder, ...(await namesIn(folder)).map((name) => join(folder, name))]
    for (const root of roots) {
      const names = await namesIn(root)
      for (const entry of entries.filter(({ id }) => names.includes(id) && !found.has(id))) {
        const own = join(root, entry.id)
        if (filesOf(entry).every(({ path }) => existsSync(join(own, path)))) found.set(entry.id, own)
      }
    }
  }
  return found
}

export function copiesOf(entry: Entry, from: string, root: string) {
  return filesOf(entry).map((file) => ({
    ...file,
    source: join(from, file.path),
    destination: join(root, entry.id, file.path),
  }))
}

interface Taking {
  library: Library
  catalogue: Catalogue
  /** The chat models that fit this computer's memory, best first. */
  fitting: ChatEntry[]
  /** Those of them that its processor is quick enough for. It needs the embedding model. */
  suiting: () => Promise<ChatEntry[]>
}

/** Copies to this computer what it needs of the models found. Returns the damaged ones that nothing could replace. */
export async function takeModels(
  found: Found,
  { library, catalogue, fitting, suiting }: Taking,
  options: FetchOptions,
): Promise<Entry[]> {
  const { signal } = options
  const notHad: Entry[] = []

  /** Returns whether a sound copy is now here. */
  async function take(entry: Entry): Promise<boolean> {
    if ((await library.verify(entry, signal)).state === 'sound') return true
    const from = found.get(entry.id)
    if (!from) {
      notHad.push(entry)
      return false
    }
    await library.whileLocked(signal, () => copyInto(library.folder, copiesOf(entry, from, library.folder), options))
    return true
  }

  async function takeChat(): Promise<void> {
    // A slow model is better than none, where nothing else can be had.
    for (const entry of new Set([...(await suiting()), ...fitting.toReversed()])) {
      if (!(await take(entry))) continue
      // A start goes by sizes, so a better model that is damaged would chat in its place.
      for (const better of fitting.slice(0, fitting.indexOf(entry)).filter(library.isReady)) await dropIfDamaged(better)
      return
    }
  }

  async function dropIfDamaged(entry: Entry): Promise<void> {
    await library.whileLocked(signal, async () => {
      if ((await library.verify(entry, signal)).state === 'sound') return
      for (const { path } of filesOf(entry)) await rm(join(library.folder, entry.id, path), { force: true })
    })
  }

  await take(catalogue.embedding)
  await takeChat()
  await take(catalogue.speech)
  return notHad.filter(library.isReady)
}
