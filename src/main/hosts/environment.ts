import { createRequire } from 'node:module'
import { basename, dirname, join, resolve } from 'node:path'
import envPaths from 'env-paths'
import type { Settings } from '../../shared/settings.ts'
import { COUNTRIES, LANGUAGES, type Country } from '../../shared/vocabulary.ts'
import { readPolicy } from './policy-file.ts'

const home = envPaths('linden', { suffix: '' }).data

export const DEFAULT_DATA_FOLDER = join(home, 'profile')

/** An installer puts its models beside the archive that holds the program, since native code cannot read inside it. */
export function bundledModelsBeside(programFolder: string): string | undefined {
  return basename(programFolder) === 'app.asar' ? join(dirname(programFolder), 'models') : undefined
}

export function programFolder(): string {
  return dirname(dirname(createRequire(import.meta.url).resolve('#models/catalogue.json')))
}

/** Models are shared by every profile, so they live apart from the data. With no hub, nothing may be downloaded. */
export function modelSource(env = process.env, { modelFolder, allowDownloads = true } = readPolicy(env)) {
  // In full, because transformers.js takes a short relative path for the name of a model on the hub.
  const own = resolve(env.LINDEN_MODELS ?? join(home, 'models'))
  return {
    folder: modelFolder ?? own,
    isManaged: modelFolder !== undefined,
    // Never in an administrator's folder, which may be read-only and shared by unlike computers.
    cache: join(own, 'cache'),
    bundled: bundledModelsBeside(programFolder()),
    hub: allowDownloads ? (env.HF_ENDPOINT ?? 'https://huggingface.co') : null,
  }
}

/** The time zone says where a computer is. Its language does not. */
export function countryOf(timeZone: string): Country | null {
  return COUNTRIES.find((country) => new Intl.Locale(`und-${country}`).getTimeZones()?.includes(timeZone)) ?? null
}

export function defaultSettings(locale = new Intl.DateTimeFormat().resolvedOptions().locale): Settings {
  return {
    language: LANGUAGES.find((language) => locale.startsWith(language)) ?? 'en',
    country: countryOf(new Intl.DateTimeFormat().resolvedOptions().timeZone),
    textSize: 100,
    theme: 'light',
    columns: 'gradually',
    sensitivity: 'normal',
    speechSpeed: 'normal',
    readsReplies: false,
  }
}
