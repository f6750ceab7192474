import { join } from 'node:path'
import { settingsSchema, type Settings } from '../../shared/settings.ts'
import { jsonFile } from './json-file.ts'

export interface SettingsFile {
  read: () => Settings
  /** Without the defaults. */
  chosen: () => Partial<Settings>
  change: (changes: Partial<Settings>) => void
  /** Nothing has ever been chosen in this folder. */
  isUntouched: () => boolean
}

export const chosenSettingsIn = (folder: string) => jsonFile(join(folder, 'settings.json'), settingsSchema.partial())

/** The few settings that are needed with no database open. They hold nothing that she has said. */
export function openSettingsFile(folder: string, defaults: Settings): SettingsFile {
  const file = chosenSettingsIn(folder)
  let chosen = file.read() ?? {}

  return {
    read: () => ({ ...defaults, ...chosen }),
    chosen: () => chosen,
    isUntouched: () => !file.exists(),
    change(changes) {
      const next = { ...chosen, ...changes }
      file.write(next)
      chosen = next
    },
  }
}
