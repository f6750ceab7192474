import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Chromium on PATH. Where there is none, Playwright uses its own. */
export function findChromium() {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find((path) => existsSync(path))
}
