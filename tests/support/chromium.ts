import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function onPath(program: string) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path))
}

/** Where there is none, Playwright uses its own. */
export const findChromium = () => onPath('chromium')
