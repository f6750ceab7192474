import { readdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { filesOf, type Catalogue, type ChatEntry, type Entry } from '../catalogue.ts'
import type { FetchOptions, Library } from '../library.ts'
import { copyInto } from './copying.ts'

/** The folder of each model that was found, by its id. */
export type Found = Map<string, string>

const namesIn = (folder: string) => readdir(folder).catch((): string[] => [])

/** Looks in each folder and one level down. A model's own folder stands for the one around it. */
export async function findModels(folders: string[], entries: Entry[]): Promise<Found> {
  const found: Found = new Map()
  for (const folder of folders) {
    const isOwn = entries.some(({ id }) => folder === join(dirname(folder), id))
    const roots = isOwn ? [dirname(folder)] : [folder, ...(await namesIn(folder)).map((name) => join(folder, name))]
    for (const root of roots) {
      const names = await namesIn(root)
      for (const entry of entries.filter(({ id }) => names.includes(id) && !found.has(id))) {
        const inside = await namesIn(join(root, entry.id))
        if (filesOf(entry).some(({ path }) => inside.includes(path))) found.set(entry.id, join(root, entry.id))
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

/** Copies to this computer what it needs of the models found, and replaces damaged files. */
export async function takeModels(
  found: Found,
  { library, catalogue, fitting, suiting }: Taking,
  options: FetchOptions,
) {
  async function take(entry: Entry | undefined): Promise<void> {
    const from = entry && found.get(entry.id)
    if (!from || (await library.verify(entry, options.signal)).state === 'sound') return
    const copies = copiesOf(entry, from, library.folder)
    await library.whileLocked(options.signal, () => copyInto(library.folder, copies, options))
  }
  const isAtHand = (entry: Entry) => found.has(entry.id) || library.isReady(entry)

  await take(catalogue.embedding)
  // A slow model is better than none, where nothing else can be had.
  await take((await suiting()).find(isAtHand) ?? fitting.findLast(isAtHand))
  await take(catalogue.speech)
}
