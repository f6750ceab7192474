import { catalogues } from '../../shared/messages/catalogues.ts'
import type { Country, Language } from '../../shared/vocabulary.ts'
import { createApp, type App } from '../app.ts'
import { systemClock } from '../conversation/clock.ts'
import type { Spawn } from '../inference/child.ts'
import { createModels, type ModelOptions } from '../inference/models.ts'
import { DatabaseTooNewError } from '../storage/migrate.ts'
import { FolderInUseError } from '../storage/folder-lock.ts'
import { DEFAULT_DATA_FOLDER, defaultSettings, modelSource } from './environment.ts'

/** What the command line can set, for any door. */
export interface LaunchOptions {
  data?: string
  model?: string
  language?: Language
  country?: Country
  now?: number
}

interface Host extends Pick<ModelOptions, 'onProgress'> {
  spawn: Spawn
  locale?: string
}

/** Opens the core on this computer's folders. What it throws has a message fit to show. */
export function openApp(
  { data = DEFAULT_DATA_FOLDER, model, language, country, now }: LaunchOptions,
  { spawn, locale, onProgress }: Host,
): App {
  const defaults = defaultSettings(locale)
  const models = createModels({ ...modelSource(), spawn, chat: model, onProgress })
  try {
    const app = createApp({ dataDir: data, clock: systemClock(now), models, defaults, report })
    if (language) app.run('settings.change', { language })
    if (country) app.run('settings.change', { country })
    return app
  } catch (cause) {
    throw startUpError(cause, { data, language: language ?? defaults.language })
  }
}

export function startUpError(cause: unknown, { data = DEFAULT_DATA_FOLDER, language = 'en' }: LaunchOptions): Error {
  const t = catalogues[language].startUp
  if (cause instanceof FolderInUseError) return new Error(t.inUse(data), { cause })
  return new Error(cause instanceof DatabaseTooNewError ? t.tooNew : t.failed(messageOf(cause)), { cause })
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

function report(error: unknown): void {
  console.error(`linden: ${messageOf(error)}`)
}
