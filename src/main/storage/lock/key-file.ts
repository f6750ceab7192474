import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { closing, openForReading } from '../database.ts'
import { jsonFile } from '../json-file.ts'
import { formatOf } from '../migrate.ts'
import { OWNER_ONLY } from '../private-files.ts'
import { DATABASE_FILE } from '../store.ts'
import { isEncrypted } from './headers.ts'
import { databaseKeyOf, sealedKeySchema } from './keys.ts'

const pathIn = (folder: string) => join(folder, 'key.json')

/** A profile has a lock for as long as this file is there. */
export const keyFileIn = (folder: string) => jsonFile(pathIn(folder), sealedKeySchema)

/**
 * An encrypted database whose key file has gone would be taken for a damaged one. An empty file keeps it locked, for the
 * recovery key to open. Call with no connection open.
 */
export function keepLocked(folder: string): void {
  if (!keyFileIn(folder).exists() && isEncrypted(join(folder, DATABASE_FILE)))
    writeFileSync(pathIn(folder), '', { mode: OWNER_ONLY })
}

/** With no key file to ask, only the database can say. */
export function opensDatabase(folder: string, recoveryKey: string): boolean {
  try {
    return closing(openForReading({ path: join(folder, DATABASE_FILE), key: databaseKeyOf(recoveryKey) }), formatOf) > 0
  } catch {
    return false
  }
}
