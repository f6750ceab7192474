import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'linden-test-'))
  onTestFinished(() => removeData(folder))
  return folder
}

/** A data folder, and those that Linden keeps beside it. */
export const foldersOf = (data) => [data, `${data}-backups`, `${data}-people`]

export const removeData = (data) =>
  foldersOf(data).forEach((one) => rmSync(one, { recursive: true, force: true, maxRetries: 5 }))
