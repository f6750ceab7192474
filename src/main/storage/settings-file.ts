import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { settingsSchema, type Settings } from '../../shared/settings.ts'
import { OWNER_ONLY } from './private-files.ts'

export interface SettingsFile {
  read: () => Settings
  /** Without the defaults. */
  chosen: () => Partial<Settings>
  change: (changes: Partial<Settings>) => void
  /** Nothing has ever been chosen in this folder. */
  isUntouched: () => boolean
}

export class InvalidSettingsError extends Error {
  override name = 'InvalidSettingsError'
  readonly path: string

  constructor(path: string, options: ErrorOptions) {
    super(`${path} does not hold valid settings.`, options)
    this.path = path
  }
}

/** The few settings that are needed with no database open. They hold nothing that she has said. */
export function openSettingsFile(folder: string, defaults: Settings): SettingsFile {
  const path = join(folder, 'settings.json')
  let chosen = existsSync(path) ? parse(path) : {}

  return {
    read: () => ({ ...defaults, ...chosen }),
    chosen: () => chosen,
    isUntouched: () => !existsSync(path),
    change(changes) {
      const next = { ...chosen, ...changes }
      writeFileSync(`${path}.new`, JSON.stringify(next, null, 2), { mode: OWNER_ONLY, flush: true })
      renameSync(`${path}.new`, path)
      chosen = next
    },
  }
}

function parse(path: string): Partial<Settings> {
  try {
    return settingsSchema.partial().parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch (cause) {
    throw new InvalidSettingsError(path, { cause })
  }
}
