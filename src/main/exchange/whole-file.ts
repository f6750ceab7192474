import { randomUUID } from 'node:crypto'
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { OWNER_ONLY } from '../storage/private-files.ts'
import { failureToWrite } from './problems.ts'

/** For its owner alone. A file that is there already is replaced only once the new one is whole. */
export function writeWholeFile(path: string, pieces: Iterable<string>): void {
  const temporary = `${path}.${randomUUID()}.part`
  try {
    using cleanUp = new DisposableStack()
    const file = openSync(temporary, 'wx', OWNER_ONLY)
    cleanUp.defer(() => rmSync(temporary, { force: true }))
    try {
      for (const piece of pieces) writeFileSync(file, piece)
      fsyncSync(file)
    } finally {
      closeSync(file)
    }
    renameSync(temporary, path)
  } catch (cause) {
    throw failureToWrite(path, cause)
  }
}
