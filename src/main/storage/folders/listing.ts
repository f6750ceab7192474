import { opendirSync, statSync, type Stats } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, extname, join, resolve } from 'node:path'
import type { ChooserProblem, FolderListing } from '../../../shared/chooser-view.ts'
import { nameOf } from './places.ts'

export const MOST_FILES = 40
const MOST_FOLDERS = 100
const MOST_READ = 50_000

const HIDDEN = /^[.$]|^System Volume Information$/

/** A path that names a file gives its folder with that file alone. */
export function listingOf(typed: string, endings: string[]): { folder: FolderListing } | { problem: ChooserProblem } {
  // Windows puts quotation marks around a path that is copied.
  const path = resolve(homedir(), typed.replace(/^"(.*)"$/, '$1').replace(/^~(?=$|[\\/])/, '.'))
  const isWanted = (name: string) => endings.includes(extname(name).toLowerCase())
  try {
    const found = statSync(path)
    if (found.isDirectory()) return { folder: listed(path, candidatesIn(path, isWanted), isWanted) }
    if (!found.isFile() || !isWanted(path)) return { problem: 'wrongKind' }
    return { folder: listed(dirname(path), { names: [nameOf(path)], isCut: false }, isWanted) }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    return { problem: code === 'EACCES' || code === 'EPERM' || code === 'EIO' ? 'unreadable' : 'notFound' }
  }
}

/** Only these are looked at more closely, which is what takes time on a slow drive. */
function candidatesIn(path: string, isWanted: (name: string) => boolean) {
  using folder = opendirSync(path)
  const names: string[] = []
  for (let count = 0; count < MOST_READ; count++) {
    const entry = folder.readSync()
    if (!entry) return { names, isCut: false }
    if (!HIDDEN.test(entry.name) && (!entry.isFile() || isWanted(entry.name))) names.push(entry.name)
  }
  return { names, isCut: true }
}

function listed(
  path: string,
  { names, isCut }: ReturnType<typeof candidatesIn>,
  isWanted: (name: string) => boolean,
): FolderListing {
  const folders: FolderListing['folders'] = []
  const files: FolderListing['files'] = []
  for (const name of names) {
    const entry = { name, path: join(path, name) }
    const found = statOf(entry.path)
    if (found?.isDirectory()) folders.push(entry)
    else if (found?.isFile() && isWanted(name)) files.push({ ...entry, changedAt: found.mtimeMs })
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true })
  return {
    name: nameOf(path),
    path,
    parent: dirname(path) === path ? null : dirname(path),
    folders: folders.sort((one, other) => compare(one.name, other.name)).slice(0, MOST_FOLDERS),
    files: files.sort((one, other) => other.changedAt - one.changedAt).slice(0, MOST_FILES),
    hasMore: isCut || folders.length > MOST_FOLDERS || files.length > MOST_FILES,
  }
}

function statOf(path: string): Stats | null {
  try {
    return statSync(path)
  } catch {
    // A broken link must not hide its neighbours.
    return null
  }
}
