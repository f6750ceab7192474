import type { Patch } from 'immer'
import type { CommandInput, CommandName, Result } from './commands.ts'
import type { ViewState } from './view-state.ts'

export type Update = { revision: number; snapshot: ViewState } | { revision: number; patches: Patch[] }

/** The one contract that every door to the core carries. */
export interface Bridge {
  run: <Name extends CommandName>(name: Name, input: CommandInput<Name>) => Promise<Result>
  subscribe: (listener: (update: Update) => void) => () => void
}

/** Electron's two IPC channels. */
export const CHANNELS = { command: 'linden:command', update: 'linden:update' } as const

/** What the browser host sends down its socket. */
export type SocketMessage = { update: Update } | { id: number; result: Result }
