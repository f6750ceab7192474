import { z } from 'zod'

/** Whether Linden starts when she signs in, as the system reports it. */
export type LoginState = 'on' | 'off' | 'needsApproval' | 'unavailable'

export interface SetUpView {
  login: LoginState
  /** The date that the computer's clock gives, while that looks wrong. */
  doubtedDate: string | null
}

export const setUpCommands = {
  'login.change': z.object({ isOn: z.boolean() }),
  /** Sets a real reminder for now, so that all of the way to the sound is tried. */
  'rings.test': z.object({}),
  'clock.confirm': z.object({}),
}
