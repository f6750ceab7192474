import { join } from 'node:path'
import type { Closure } from '../../../shared/access-view.ts'
import type { Update } from '../../../shared/bridge.ts'
import { backUpIfOutdated, isDamage, isLost, setAside } from '../../storage/backups/live-file.ts'
import { IN_MEMORY, type DatabaseFile, type Key } from '../../storage/database.ts'
import { DATABASE_FILE } from '../../storage/store.ts'
import { createBackups } from './backing-up.ts'
import { openProfile, type Profile, type ProfileOptions } from '../profile.ts'

export interface KeeperOptions extends Omit<ProfileOptions, 'file' | 'backups' | 'closed' | 'keepTimes'> {
  onUpdate: (update: Update) => void
  /** Called just before her database is opened, or a stand-in takes its place. */
  onSwap: (closed: Closure | null) => void
}

export type Keeper = ReturnType<typeof keepProfile>

type Shut = 'hidden' | 'needsLock'

/**
 * Keeps a profile open on one person's folder. While her database is shut, damaged or being worked on, an empty profile
 * in memory stands in, which shows why and takes nothing of hers.
 */
export function keepProfile(folder: string, shutAtFirst: Shut | null, options: KeeperOptions) {
  const { clock } = options
  const path = join(folder, DATABASE_FILE)
  let shut = shutAtFirst
  let key: Key = null
  let isWorking = false
  let closed: Closure | null = null
  let letGo = Promise.resolve()
  using opening = new DisposableStack()

  const backups = createBackups(
    {
      folder,
      file() {
        if (shut) throw new Error('This profile has not been opened.')
        return { path, key }
      },
      closed: () => closed,
      contents: () => profile.contents(),
      whileClosed,
      startAfresh: () => swap(() => open(null, { path, key })),
    },
    { ...options, report, onChange: () => profile.refresh() },
  )
  opening.defer(backups.close)
  let profile = openWhatIsDue()
  opening.defer(() => void profile.close())
  const resources = opening.move()

  function open(why: Closure | null, file: DatabaseFile = { path: IN_MEMORY, key: null }): Profile {
    closed = why
    options.onSwap(why)
    const hers = why ? { offersSetUp: false } : { keepTimes: options.sealedRings.keep.bind(null, folder) }
    const opened = openProfile({ ...options, ...hers, file, closed, backups, report })
    opened.subscribe(options.onUpdate)
    if (!why) backups.lookSoon()
    return opened
  }

  function openWhatIsDue(): Profile {
    if (shut ?? isWorking) return open(shut ?? 'working')
    if (isLost(path)) return open('damaged')
    try {
      backUpIfOutdated({ path, key }, clock.now())
      return open(null, { path, key })
    } catch (error) {
      if (!isDamage(error)) throw error
      setAside(path, clock.now())
      return open('damaged')
    }
  }

  /** What cannot be opened is left shut, and the cause is thrown. */
  function swap(next = openWhatIsDue): void {
    const earlier = [letGo, profile.close()]
    letGo = Promise.all(earlier).then(() => undefined)
    if (resources.disposed) return
    try {
      profile = next()
    } catch (error) {
      shut = 'hidden'
      profile = open(shut)
      throw error
    } finally {
      profile.run('view.snapshot', {})
    }
  }

  /** Runs `work` with no connection open, and then opens whatever is there. */
  async function whileClosed(work: () => Promise<void> | void): Promise<void> {
    isWorking = true
    try {
      if (!shut) swap()
      await letGo
      if (resources.disposed) throw new Error('Linden has been closed.')
      await work()
    } finally {
      isWorking = false
      if (!shut) swap()
    }
  }

  function report(error: unknown): void {
    options.report(error)
    // Writing on would make it worse.
    if (isDamage(error) && !closed) whileClosed(() => setAside(path, clock.now())).catch(options.report)
  }

  return {
    path,
    folder,
    backups,
    whileClosed,
    settings: options.settings,
    profile: () => profile,
    closed: () => closed,
    /** For work that has changed how the file is encrypted. */
    useKey: (next: Key) => void (key = shut ? null : next),
    show(withKey: Key): void {
      shut = null
      key = withKey
      swap()
    },
    hide(): void {
      if (shut) return
      shut = 'hidden'
      key = null
      backups.closePage()
      swap()
    },
    close: () => resources.dispose(),
  }
}
