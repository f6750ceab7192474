import { randomBytes } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { PersonView } from '../../shared/access-view.ts'
import type { Settings } from '../../shared/settings.ts'
import { damagedFolderOf } from './backups/live-file.ts'
import { backupFolderOf } from './backups/shelf.ts'
import { filesIn } from './files-in.ts'
import { keyFileIn } from './lock/key-file.ts'
import { ensurePrivateFolder } from './private-files.ts'
import { reminderTimesIn } from './reminder-times.ts'
import { chosenSettingsIn } from './settings-file.ts'
import { DATABASE_FILE } from './store.ts'

export interface Person extends PersonView {
  folder: string
}

const FIRST = 'first'

const othersFolderOf = (dataDir: string) => `${resolve(dataDir)}-people`

/** The first person's profile is the data folder itself. There is always someone. */
export function peopleAt(dataDir: string): [Person, ...Person[]] {
  const others = filesIn(othersFolderOf(dataDir), '?'.repeat(8))
    .map((folder) => personIn(folder, basename(folder)))
    .filter(({ folder }) => isLivedIn(folder))
    .sort((one, other) => (one.name ?? '').localeCompare(other.name ?? ''))
  const [next, ...rest] = others
  return next && !isLivedIn(dataDir) ? [next, ...rest] : [personIn(dataDir, FIRST), ...others]
}

const isLivedIn = (folder: string) => chosenSettingsIn(folder).exists() || existsSync(join(folder, DATABASE_FILE))

function personIn(folder: string, id: string): Person {
  return { id, folder, name: nameIn(folder), hasLock: keyFileIn(folder).exists() }
}

function nameIn(folder: string): string | null {
  try {
    return chosenSettingsIn(folder).read()?.personName ?? null
  } catch {
    // It is said when that person is chosen, and keeps nobody else out.
    return null
  }
}

/** Returns the new person's id. */
export function addPerson(dataDir: string, settings: Partial<Settings>): string {
  const id = randomBytes(4).toString('hex')
  chosenSettingsIn(ensurePrivateFolder(join(othersFolderOf(dataDir), id))).write(settings)
  return id
}

/** Only Linden's own files, since the folder may be one that holds others. Call with no connection open. */
export function erasePerson({ folder }: Person): void {
  const database = join(folder, DATABASE_FILE)
  const backups = filesIn(backupFolderOf(folder), 'linden-*')
  const own = filesIn(folder, [`${DATABASE_FILE}*`, 'linden-????-??-??T*.db*'])
  // The database goes after its backups, or a deletion that is cut short would look like a loss.
  for (const path of [...backups, damagedFolderOf(database), ...own]) rmSync(path, { recursive: true, force: true })
  for (const file of [reminderTimesIn, keyFileIn, chosenSettingsIn]) file(folder).remove()
}
