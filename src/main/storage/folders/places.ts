import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import type { StartingPlace } from '../../../shared/chooser-view.ts'
import { isFolder, removableDrives } from '../backups/shelf.ts'

const USUAL = [
  { kind: 'downloads', name: 'Downloads', variable: 'XDG_DOWNLOAD_DIR' },
  { kind: 'documents', name: 'Documents', variable: 'XDG_DOCUMENTS_DIR' },
  { kind: 'desktop', name: 'Desktop', variable: 'XDG_DESKTOP_DIR' },
] as const

/** Those that this computer has. */
export function startingPlaces(): StartingPlace[] {
  const home = homedir()
  // Linux names these folders in her language, and lists them here. Windows may have moved them into OneDrive.
  const list = join(home, '.config', 'user-dirs.dirs')
  const listed = existsSync(list) ? readFileSync(list, 'utf8') : ''
  const { OneDrive: oneDrive } = process.env

  const usual = USUAL.flatMap(({ kind, name, variable }) => {
    const own = new RegExp(`^${variable}="\\$HOME/(.+)"`, 'm').exec(listed)?.[1]
    const path = [oneDrive && join(oneDrive, name), join(home, own ?? name)].find((one) => one && isFolder(one))
    return path ? { kind, path } : []
  })
  const drives = removableDrives().map((path) => ({ kind: 'drive' as const, path }))
  return [...usual, { kind: 'home' as const, path: home }, ...drives].map((one) => ({ ...one, name: nameOf(one.path) }))
}

/** The top of a drive has no name but its path. */
export function nameOf(path: string): string {
  return basename(path) || path
}
