import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs'
import { dirname } from 'node:path'

export const OWNER_ONLY = 0o600

export function ensurePrivateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 })
  return path
}

/** Makes the file, if it is missing, for its owner alone. SQLite gives its journals the same mode. */
export function ensurePrivateFile(path: string): void {
  ensurePrivateFolder(dirname(path))
  // Closing a file drops this process's locks on it, so one that exists is never opened here.
  if (!existsSync(path)) closeSync(openSync(path, 'a', OWNER_ONLY))
}
