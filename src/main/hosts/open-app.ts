import { errorMessage } from '../../shared/error-message.ts'
import { withHelperNamed } from '../../shared/helper.ts'
import { catalogues } from '../../shared/messages/catalogues.ts'
import type { Settings } from '../../shared/settings.ts'
import type { Country, Language } from '../../shared/vocabulary.ts'
import { createApp, type App } from '../app.ts'
import { systemClock } from '../conversation/clock.ts'
import type { Desktop } from '../conversation/desktop.ts'
import type { Spawn } from '../inference/child.ts'
import { createModels, type ModelOptions } from '../inference/models.ts'
import { DatabaseTooNewError } from '../storage/migrate.ts'
import { FolderInUseError } from '../storage/folder-lock.ts'
import { InvalidFileError } from '../storage/json-file.ts'
import { openSettingsFile } from '../storage/settings-file.ts'
import { DEFAULT_DATA_FOLDER, defaultSettings, modelSource } from './environment.ts'
import { readPolicy } from './policy-file.ts'
import { report } from './report.ts'

/** What the command line can set, for any door. */
export interface LaunchOptions {
  data?: string
  person?: string
  model?: string
  language?: Language
  country?: Country
  now?: number
}

interface Host extends Pick<ModelOptions, 'onProgress' | 'request'> {
  spawn: Spawn
  locale?: string
  /** Given by a door that opens a window. */
  desktop?: Desktop
}

class StartUpError extends Error {
  override name = 'StartUpError'
}

/** Opens the core on this computer's folders. What it throws has a message fit to show. */
export function openApp(
  { data = DEFAULT_DATA_FOLDER, person, model, language, country, now }: LaunchOptions,
  { spawn, locale, desktop, onProgress, request }: Host,
): App {
  const defaults = defaultSettings(locale)
  const policy = readPolicy()
  const models = createModels({ ...modelSource(process.env, policy), spawn, chat: model, onProgress, request })
  try {
    const offersSetUp = desktop !== undefined && !language
    const app = createApp({
      dataDir: data,
      person,
      policy,
      clock: systemClock(now),
      models,
      defaults,
      desktop,
      offersSetUp,
      report,
    })
    if (language) app.run('settings.change', { language })
    if (country) app.run('settings.change', { country })
    if (desktop) models.speech.resume()
    if (desktop && models.wasCutShort()) app.run('models.fetch', {})
    return app
  } catch (cause) {
    throw startUpError(cause, { data, language }, defaults)
  }
}

export function startUpError(
  cause: unknown,
  { data = DEFAULT_DATA_FOLDER, language }: LaunchOptions,
  defaults = defaultSettings(),
): Error {
  if (cause instanceof StartUpError) return cause
  const settings = { ...settingsIn(data, defaults), ...(language && { language }) }
  const t = catalogues[settings.language].startUp
  const failure = (text: string) => new StartUpError(withHelperNamed(text, settings), { cause })
  if (cause instanceof FolderInUseError) return failure(t.inUse(data))
  if (cause instanceof InvalidFileError) return failure(t.badSettings(cause.path))
  return failure(cause instanceof DatabaseTooNewError ? t.tooNew : t.failed(errorMessage(cause)))
}

/** Her language and her helper, unless the settings are themselves what failed. */
function settingsIn(folder: string, defaults: Settings): Settings {
  try {
    return openSettingsFile(folder, defaults).read()
  } catch {
    return defaults
  }
}
