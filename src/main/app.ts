import { join } from 'node:path'
import type { BackupsView } from '../shared/backups-view.ts'
import type { Update } from '../shared/bridge.ts'
import { commands, type CommandName, type Result } from '../shared/commands.ts'
import type { Settings } from '../shared/settings.ts'
import { createBackups, type Backups, type Live } from './conversation/backing-up.ts'
import { openProfile, type Profile, type ProfileOptions } from './conversation/profile.ts'
import { backUpIfOutdated, isDamage, isLost, setAside } from './storage/backups/live-file.ts'
import { IN_MEMORY } from './storage/database.ts'
import { lockFolder } from './storage/folder-lock.ts'
import { openSettingsFile } from './storage/settings-file.ts'
import { DATABASE_FILE } from './storage/store.ts'

export interface AppOptions extends Omit<ProfileOptions, 'path' | 'settings' | 'backups'> {
  dataDir: string
  /** For whatever she has not chosen herself. */
  defaults: Settings
}

export interface App extends Pick<Profile, 'subscribe' | 'state' | 'search' | 'import' | 'export'> {
  /** Takes anything: the name and the input are checked here, for every door. */
  run: (name: unknown, input: unknown) => Result
  backups: Pick<Backups, 'copyTo' | 'restore'>
  close: () => void
}

/** All that can be done while her database is not open. */
const WITHOUT_DATABASE = /^(?:view\.snapshot|settings\.change|models\.fetch|backups\.(?!copy).+)$/

/**
 * Holds the data folder and the models until it is closed, and keeps a profile open on them. While her database is
 * damaged or being restored, an empty profile in memory stands in, which shows why and takes nothing of hers.
 */
export function createApp(options: AppOptions): App {
  const { dataDir, clock, models } = options
  const path = join(dataDir, DATABASE_FILE)
  const listeners = new Set<(update: Update) => void>()
  let closed: BackupsView['closed'] = null
  using opening = new DisposableStack()
  opening.defer(models.close)
  opening.defer(lockFolder(dataDir))
  const settings = openSettingsFile(dataDir, options.defaults)

  const live: Live = {
    path,
    closed: () => closed,
    contents: () => profile.contents(),
    whileClosed,
    startAfresh: () => void swap(() => open(null)),
  }
  const backups = createBackups(live, { clock, report, onChange: () => profile.refresh() })
  opening.defer(backups.close)
  let profile = openHers()
  opening.defer(() => void profile.close())
  models.onChange(() => profile.refresh())
  const resources = opening.move()

  function open(why: BackupsView['closed']): Profile {
    closed = why
    const offersSetUp = options.offersSetUp === true && !why
    const opened = openProfile({ ...options, path: why ? IN_MEMORY : path, settings, backups, offersSetUp, report })
    opened.subscribe((update) => listeners.forEach((listener) => listener(update)))
    return opened
  }

  function openHers(): Profile {
    if (isLost(path)) return open('damaged')
    try {
      backUpIfOutdated(path, clock.now())
      return open(null)
    } catch (error) {
      if (!isDamage(error)) throw error
      setAside(path, clock.now())
      return open('damaged')
    }
  }

  /** Resolves once every connection of the profile before has been let go. */
  function swap(next: () => Profile): Promise<void> {
    const ended = profile.close()
    if (resources.disposed) return ended
    try {
      profile = next()
    } catch (error) {
      options.report(error)
      profile = open('damaged')
    }
    profile.run('view.snapshot', {})
    return ended
  }

  async function whileClosed(work: () => Promise<void> | void): Promise<void> {
    await swap(() => open('restoring'))
    try {
      if (resources.disposed) throw new Error('Linden has been closed.')
      await work()
    } finally {
      await swap(openHers)
    }
  }

  function report(error: unknown): void {
    options.report(error)
    // Writing on would make it worse.
    if (isDamage(error) && !closed) whileClosed(() => setAside(path, clock.now())).catch(options.report)
  }

  function run(name: unknown, input: unknown): Result {
    if (resources.disposed) return { ok: false, refusal: 'closed' }
    if (!isCommandName(name)) return { ok: false, refusal: 'invalid' }
    const parsed = commands[name].safeParse(input)
    if (!parsed.success) return { ok: false, refusal: 'invalid' }
    if (closed && !WITHOUT_DATABASE.test(name)) return { ok: false, refusal: 'notOpen' }
    return profile.run(name, parsed.data)
  }

  function hers(): Profile {
    if (closed) throw new Error(`The database in ${dataDir} is damaged or missing. Run: linden restore FILE`)
    return profile
  }

  return {
    run,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    state: () => profile.state(),
    search: async (...input) => hers().search(...input),
    import: async (...input) => hers().import(...input),
    export: (...input) => hers().export(...input),
    backups,
    close: () => resources.dispose(),
  }
}

function isCommandName(name: unknown): name is CommandName {
  return typeof name === 'string' && Object.hasOwn(commands, name)
}
