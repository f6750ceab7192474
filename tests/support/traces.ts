import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The files at any depth in a folder that have a lower-case word among their bytes, in any case. */
export function filesHolding(folder, word) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => readFileSync(path, 'latin1').toLowerCase().includes(word))
}
