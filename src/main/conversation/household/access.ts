import {
  isShut,
  type accessCommands,
  type AccessDeed,
  type AccessView,
  type PersonView,
} from '../../../shared/access-view.ts'
import type { InTurn } from '../../../shared/one-at-a-time.ts'
import type { Policy } from '../../../shared/policy.ts'
import { newRecoveryKey } from '../../storage/lock/keys.ts'
import { isTooNew } from '../../storage/migrate.ts'
import { RefusedError, type Core } from '../core.ts'
import type { Handlers } from '../handlers.ts'
import type { Keeper } from './keeper.ts'
import { AccessError, lockOn } from './locking.ts'

/** The household, as far as its pages need to know it. */
interface Home {
  keeper: () => Keeper
  people: () => PersonView[]
  person: () => PersonView
  /** Reads the names and locks afresh. */
  recount: () => void
  choose: (id: string) => void
  add: (name: string) => void
  rename: (name: string) => void
  erase: () => Promise<void>
}

export type Access = ReturnType<typeof createAccess>

type Page = Pick<AccessView, 'isBusy' | 'recoveryKey' | 'outcome'>
type Work = () => Promise<AccessDeed | null> | AccessDeed | null

const viewOf = ({ id, name, hasLock }: PersonView): PersonView => ({ id, name, hasLock })

/** Hiding, opening and locking a profile, and choosing among people, as commands. */
export function createAccess(home: Home, options: Pick<Core, 'clock' | 'report'> & { policy: Policy; inTurn: InTurn }) {
  const { policy, inTurn, report } = options
  let page: Page = { isBusy: false, recoveryKey: null, outcome: null }
  let chosenPassword = ''
  /** Pressed while work was under way, which may have opened the profile or given it a lock since. */
  let again: (() => void) | null = null
  const lock = () => lockOn(home.keeper(), options)

  function clear(): void {
    page = { ...page, recoveryKey: null, outcome: null }
    chosenPassword = ''
  }

  function perform(work: Work): Promise<AccessDeed | null> {
    return inTurn(async () => work()).finally(() => {
      home.recount()
      home.keeper().profile().refresh()
    })
  }

  /** A second press, while the first is at work, does nothing. */
  function show(work: Work): void {
    if (page.isBusy) return
    page = { ...page, isBusy: true, outcome: null }
    again = null
    void perform(work)
      .then((done) => done && { done }, outcomeOf)
      .then((outcome) => {
        again?.()
        page = { ...page, isBusy: false, outcome }
        home.keeper().profile().refresh()
      })
      .catch(report)
  }

  function outcomeOf(error: unknown): Page['outcome'] {
    if (error instanceof AccessError) return { problem: error.problem }
    report(error)
    return { problem: isTooNew(error) ? 'tooNew' : 'failed' }
  }

  async function open(secret?: string): Promise<AccessDeed | null> {
    if (home.keeper().closed() !== 'hidden') return null
    if (!home.person().hasLock) home.keeper().show(null)
    else if (secret !== undefined) return lock().open(secret)
    return null
  }

  function hide(): void {
    again = hide
    if (isShut(home.keeper().closed())) return
    const { importing, exporting } = home.keeper().profile().state().exchange
    clear()
    if (importing?.step === 'adding' || exporting?.step === 'writing') page.outcome = { problem: 'interrupted' }
    home.keeper().hide()
  }

  function leave(): void {
    again ??= leave
    if (home.person().hasLock) hide()
  }

  function allowIf(isAllowed: boolean): void {
    if (!isAllowed) throw new RefusedError('invalid')
  }

  const handlers: Pick<Handlers, keyof typeof accessCommands> = {
    'screen.hide': hide,
    'screen.left': leave,
    'screen.show': ({ secret }) => show(() => open(secret)),
    'person.choose': ({ id }) =>
      show(() => {
        clear()
        home.choose(id)
        return open()
      }),
    'person.add': ({ name }) =>
      show(() => {
        clear()
        home.add(name)
        return open()
      }),
    'person.rename': ({ name }) => show(() => (home.rename(name), null)),
    'person.erase'({ id }) {
      allowIf(id === home.person().id)
      clear()
      show(() => home.erase().then(() => 'erased'))
    },
    'lock.begin'({ password }) {
      allowIf(!home.person().hasLock && !page.isBusy)
      chosenPassword = password
      page = { ...page, recoveryKey: { digits: newRecoveryKey(), isNew: true }, outcome: null }
    },
    'lock.confirm'() {
      const [{ recoveryKey }, password] = [page, chosenPassword]
      if (!recoveryKey?.isNew) throw new RefusedError('invalid')
      show(async () => {
        // After a failure the same key stays, since she has printed it.
        const deed = await lock().putOn(recoveryKey.digits, password)
        clear()
        return deed
      })
    },
    'lock.change'({ secret, password }) {
      const isAtTheDoor = home.keeper().closed() === 'hidden'
      show(async () => {
        await lock().changePassword(secret, password)
        return isAtTheDoor ? open(password) : 'passwordChanged'
      })
    },
    'lock.reveal': ({ secret }) =>
      show(async () => {
        const digits = await lock().recoveryKeyFor(secret)
        if (!home.keeper().closed()) page = { ...page, recoveryKey: { digits, isNew: false } }
        return null
      }),
    'lock.remove'({ secret }) {
      allowIf(!policy.requireLock)
      show(async () => {
        await lock().takeOff(secret)
        return 'unlocked' as const
      })
    },
    'access.close': clear,
  }

  return {
    handlers,
    view: (): AccessView => ({ ...page, policy, person: viewOf(home.person()), people: home.people().map(viewOf) }),
    /** For the command line, which waits for the outcome. */
    open: (secret: string) => perform(() => open(secret)),
    async putLockOn(password: string) {
      const recoveryKey = newRecoveryKey()
      return { recoveryKey, deed: await perform(() => lock().putOn(recoveryKey, password)) }
    },
  }
}
