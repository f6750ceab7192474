import { dateOf, dateTimeOf } from '../../../shared/local-time.ts'
import { setUpMessages } from '../../../shared/messages/set-up.ts'
import type { setUpCommands, SetUpView } from '../../../shared/set-up-view.ts'
import { SET_UP_STEPS } from '../../../shared/settings.ts'
import { looksWrong, looksYearsAhead } from './clock-doubt.ts'
import { RefusedError, type Core } from '../core.ts'
import type { Desktop } from '../desktop.ts'
import type { Handlers } from '../handlers.ts'

/** Whoever has already talked or chosen something here is never put through set-up. */
export function beginSetUpIfNew({ store, settings }: Core): void {
  if (settings.isUntouched() && store.messages.newestTime() === undefined)
    settings.change({ setUpStep: SET_UP_STEPS[0] })
}

/** What reminders need of the computer: that Linden is started, that it can be heard, and that the clock is right. */
export function createSettingUp({ store, settings, clock, report }: Core, desktop: Desktop, keepsDays?: number) {
  let login = desktop.login()
  let lastUsedAt = store.messages.newestTime()

  const handlers: Pick<Handlers, keyof typeof setUpCommands> = {
    'login.change'({ isOn }) {
      try {
        desktop.startAtLogin(isOn)
      } catch (error) {
        report(error)
      }
      login = desktop.login()
      if (login === 'unavailable' || login === (isOn ? 'off' : 'on')) throw new RefusedError('loginUnchanged')
    },
    'rings.test'() {
      const { text } = setUpMessages[settings.read().language].ring
      store.things.reminders.put({ text, kind: 'reminder', at: dateTimeOf(clock.now()), repeat: null })
    },
    'clock.confirm'() {
      settings.change({ clockConfirmedAt: clock.now() })
    },
  }

  const evidence = () => ({ lastUsedAt, confirmedAt: settings.read().clockConfirmedAt, keepsDays })

  function view(): SetUpView {
    const now = clock.now()
    const isDoubted = looksWrong(now, evidence())
    // A message that is sent under a doubted clock does not vouch for it.
    if (!isDoubted) lastUsedAt = now
    return { login, doubtedDate: isDoubted ? dateOf(now) : null }
  }

  return { view, handlers, isClockYearsAhead: () => looksYearsAhead(clock.now(), evidence()) }
}
