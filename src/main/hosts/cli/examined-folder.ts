import { join } from 'node:path'
import type { Examined } from '../../conversation/checkup/examined.ts'
import { looksWrong } from '../../conversation/pages/clock-doubt.ts'
import { systemClock } from '../../conversation/clock.ts'
import { startingWith } from '../../conversation/household/household.ts'
import { recoveryKeyIn } from '../../conversation/household/locking.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { createModels } from '../../inference/models.ts'
import { closing, openForReading } from '../../storage/database.ts'
import { isEncrypted, isPlain } from '../../storage/lock/headers.ts'
import { databaseKeyOf } from '../../storage/lock/keys.ts'
import { messageQueries } from '../../storage/messages.ts'
import { peopleAt, type Person } from '../../storage/people.ts'
import { openSettingsFile } from '../../storage/settings-file.ts'
import { DATABASE_FILE } from '../../storage/store.ts'
import { DEFAULT_DATA_FOLDER, defaultSettings, modelSource } from '../environment.ts'
import type { LaunchOptions } from '../open-app.ts'
import { readPolicy } from '../policy-file.ts'

/** Opening the core would make, upgrade or set aside what is to be checked. So the folder is only read, and may be in use. */
export async function examineFolder(options: LaunchOptions): Promise<Examined> {
  const people = peopleAt(options.data ?? DEFAULT_DATA_FOLDER)
  const person = startingWith(people, options.person)
  const policy = ifReadable(() => readPolicy())
  const settings = ifReadable(() => openSettingsFile(person.folder, defaultSettings()).read())
  const database = people.length > 1 && !options.person ? 'whose' : await databaseOf(person)
  const models = createModels({ ...modelSource(process.env, policy ?? {}), spawn: forkUnderNode, chat: options.model })
  const clock = systemClock(options.now)

  return {
    models,
    clock,
    language: options.language ?? (settings ?? defaultSettings()).language,
    folder: person.folder,
    database,
    areSettingsReadable: settings !== undefined,
    policy: policy ?? 'unusable',
    lacksLock: !person.hasLock,
    login: null,
    isClockDoubted: () =>
      looksWrong(clock.now(), {
        lastUsedAt: lastUseOf(database),
        confirmedAt: settings?.clockConfirmedAt,
        keepsDays: policy?.keepConversationsDays,
      }),
    loadSpeech: () => models.speech.load().finally(models.speech.release),
    inTurn: (work) => work(),
    whenFree: (work) => work(new AbortController().signal),
  }
}

async function databaseOf({ folder, hasLock }: Person): Promise<Examined['database']> {
  const path = join(folder, DATABASE_FILE)
  const isLocked = ifReadable(() => (hasLock ? !isPlain(path) : isEncrypted(path)))
  if (!isLocked) return { path, key: null }
  const secret = process.env.LINDEN_PASSWORD
  if (!secret) return 'locked'
  return recoveryKeyIn(folder, secret, () => undefined).then(
    (recoveryKey) => ({ path, key: databaseKeyOf(recoveryKey) }),
    () => 'wrongPassword',
  )
}

function lastUseOf(database: Examined['database']): number | undefined {
  if (typeof database === 'string') return undefined
  return ifReadable(() => closing(openForReading(database), (db) => messageQueries(db).newestTime()))
}

/** What cannot be read is a finding, and no reason to give no report. */
function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
