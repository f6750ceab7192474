import { join } from 'node:path'
import { jsonFile } from '../json-file.ts'
import { sealedKeySchema } from './keys.ts'

/** A profile has a lock for as long as this file is there. */
export const keyFileIn = (folder: string) => jsonFile(join(folder, 'key.json'), sealedKeySchema)
