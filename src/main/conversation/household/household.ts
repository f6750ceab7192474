import type { Closure } from '../../../shared/access-view.ts'
import { oneAtATime } from '../../../shared/one-at-a-time.ts'
import { SET_UP_STEPS, type Settings } from '../../../shared/settings.ts'
import { lockFolder } from '../../storage/folder-lock.ts'
import { keepLocked } from '../../storage/lock/key-file.ts'
import { addPerson, erasePerson, peopleAt, type Person } from '../../storage/people.ts'
import { chosenSettingsIn, openSettingsFile } from '../../storage/settings-file.ts'
import { found } from '../core.ts'
import { createAccess } from './access.ts'
import { keepProfile, type Keeper, type KeeperOptions } from './keeper.ts'
import { AccessError } from './locking.ts'
import { createSealedRings } from './sealed-rings.ts'

export interface HouseholdOptions extends Omit<
  KeeperOptions,
  'settings' | 'access' | 'sealedRings' | 'inTurn' | 'onSwap' | 'keepsDays'
> {
  dataDir: string
  /** For whatever she has not chosen herself. */
  defaults: Settings
  /** Whose profile to start on. With several people and no name, Linden starts by asking. */
  person?: string | undefined
}

const isNamed = ({ name }: Person, wanted: string) => name?.toLowerCase() === wanted.toLowerCase()

/** The people who share a data folder, of whom one at a time has the screen. */
export function openHousehold({ dataDir, defaults, policy = {}, person: named, ...options }: HouseholdOptions) {
  using opening = new DisposableStack()
  opening.defer(lockFolder(dataDir))
  for (const { folder } of peopleAt(dataDir)) {
    // Each is a data folder in its own right, which another Linden could be pointed at.
    if (folder !== dataDir) opening.defer(lockFolder(folder))
    keepLocked(folder)
  }
  let people = peopleAt(dataDir)
  let person = startingWith(people, named)
  // So that a restore, a change of lock and a change of person never meet each other or a backup.
  const inTurn = oneAtATime()
  const sealedRings = createSealedRings(options, () => keeper.profile().refresh())
  opening.defer(sealedRings.close)
  const access = createAccess(
    { keeper: () => keeper, people: () => people, person: () => person, recount, choose, add, rename, erase },
    { ...options, policy, inTurn },
  )
  let keeper = keep(person, { isAsked: named !== undefined || people.length === 1 })
  opening.defer(() => keeper.close())
  const resources = opening.move()

  /** Unless she `isAsked` for, even a profile with no lock stays hidden. */
  function keep(next: Person, { isAsked }: { isAsked: boolean }, before?: Keeper): Keeper {
    const settings = openSettingsFile(next.folder, defaults)
    before?.close()
    person = next
    const needsLock = policy.requireLock && !next.hasLock
    const shut = needsLock ? 'needsLock' : isAsked && !next.hasLock ? null : 'hidden'
    const keepsDays = policy.keepConversationsDays
    return keepProfile(next.folder, shut, {
      ...options,
      policy,
      settings,
      access,
      sealedRings,
      inTurn,
      keepsDays,
      onSwap,
    })
  }

  function onSwap(closed: Closure | null): void {
    const others = people.filter(({ id }) => closed !== null || id !== person.id)
    sealedRings.watch(others.map(({ folder, name }) => ({ folder, name: (people.length > 1 && name) || '' })))
  }

  function recount(): void {
    people = peopleAt(dataDir)
    person = people.find(({ id }) => id === person.id) ?? person
  }

  function turnTo(next: Person): void {
    if (resources.disposed) return
    keeper = keep(next, { isAsked: false }, keeper)
    keeper.profile().run('view.snapshot', {})
  }

  function choose(id: string): void {
    if (id !== person.id) turnTo(found(people.find((one) => one.id === id)))
  }

  function assertFree(name: string, among: Person[]): void {
    if (among.some((one) => isNamed(one, name))) throw new AccessError('nameTaken')
  }

  /** They live in the same place. All else is asked in their own set-up. */
  function add(personName: string): void {
    assertFree(personName, people)
    const { language, country } = keeper.settings.read()
    const id = addPerson(dataDir, { personName, language, country, setUpStep: SET_UP_STEPS[0] })
    recount()
    resources.defer(lockFolder(found(people.find((one) => one.id === id)).folder))
    choose(id)
  }

  function rename(personName: string): void {
    assertFree(
      personName,
      people.filter(({ id }) => id !== person.id),
    )
    keeper.settings.change({ personName })
  }

  /** Whoever is alone here can still read the screen afterwards. */
  async function erase(): Promise<void> {
    const { language, country, textSize, theme } = keeper.settings.read()
    const wasAlone = people.length === 1
    keeper.hide()
    await keeper.whileClosed(() => erasePerson(person))
    if (wasAlone) chosenSettingsIn(dataDir).write({ language, country, textSize, theme, setUpStep: SET_UP_STEPS[0] })
    people = peopleAt(dataDir)
    sealedRings.forget(person.folder)
    turnTo(people[0])
  }

  return { keeper: () => keeper, access, close: () => resources.dispose() }
}

export function startingWith(people: [Person, ...Person[]], named: string | undefined): Person {
  // Someone whose settings cannot be read has no name, and must not keep the others out.
  if (!named) return people.find(({ name }) => name) ?? people[0]
  const person = people.find((one) => one.id === named || isNamed(one, named))
  if (!person) throw new Error(`Nobody called ${named} uses this folder.`)
  return person
}
