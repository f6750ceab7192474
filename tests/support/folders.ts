import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'linden-test-'))
  onTestFinished(() => [folder, `${folder}-backups`].forEach((one) => rmSync(one, { recursive: true, force: true })))
  return folder
}
