import type { LoginState } from '../../shared/set-up-view.ts'

/** What the core can ask of the computer's desktop, through its host. */
export interface Desktop {
  login: () => LoginState
  /** May fail without a word, so `login` is asked afterwards. */
  startAtLogin: (isOn: boolean) => void
}

/** For the command line and a browser tab, which would leave her no way back to a Linden that had started unseen. */
export const NO_DESKTOP: Desktop = { login: () => 'unavailable', startAtLogin: () => undefined }
