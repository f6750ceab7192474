import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { LoginItemSettings } from 'electron'
import type { LoginState } from '../../../shared/set-up-view.ts'
import type { LaunchOptions } from '../open-app.ts'

export interface Installation {
  platform: NodeJS.Platform
  executable: string
  /** Null once packaged. Until then, Electron must be told which app to run. */
  appFolder: string | null
}

export type Command = [executable: string, ...args: string[]]

export type LoginPlan =
  { by: 'autostartFile'; command: Command } | { by: 'loginItem'; item: { path?: string; args?: string[] } } | null

/** How the system can start this same Linden, on this same folder. Null where it cannot. */
export function loginPlan(
  { platform, executable, appFolder }: Installation,
  { data, model }: LaunchOptions,
): LoginPlan {
  const args = [
    ...(appFolder ? [appFolder] : []),
    ...(data ? ['--data', resolve(data)] : []),
    ...(model ? ['--model', model.endsWith('.gguf') ? resolve(model) : model] : []),
  ]
  if (platform === 'linux') return { by: 'autostartFile', command: [executable, ...args] }
  // Electron quotes the arguments itself, but would cut a bare path at its first space when it looks the item up.
  if (platform === 'win32') return { by: 'loginItem', item: { path: `"${executable}"`, args } }
  // A login item on macOS takes no arguments.
  return platform === 'darwin' && args.length === 0 ? { by: 'loginItem', item: {} } : null
}

/** Reads back what `loginPlan` wrote. Chromium's own switches are passed over. */
export function optionsIn(args: string[]): LaunchOptions {
  const options = { data: { type: 'string' }, model: { type: 'string' } } as const
  const { data, model } = parseArgs({ args, options, strict: false }).values
  return { ...(typeof data === 'string' && { data }), ...(typeof model === 'string' && { model }) }
}

/** Each system fills in only its own fields. Windows keeps an item that has been switched off in its own settings. */
export function loginItemState(item: Partial<LoginItemSettings>, platform: NodeJS.Platform): LoginState {
  if (item.status === 'requires-approval') return 'needsApproval'
  return item.openAtLogin && (platform !== 'win32' || item.executableWillLaunchAtLogin) ? 'on' : 'off'
}

const escaped = (text: string) => text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r')

/** By the Desktop Entry Specification: an argument is quoted, and the whole is then escaped as a string. */
function execLine(command: Command): string {
  const quoted = command.map((part) => `"${part.replaceAll(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`)
  return `Exec=${escaped(quoted.join(' '))}`
}

/** Uninstalling leaves this file in her home, and TryExec makes the desktop pass it over. */
export function autostartEntry(command: Command): string {
  const lines = ['[Desktop Entry]', 'Type=Application', 'Name=Linden', `TryExec=${escaped(command[0])}`]
  return [...lines, execLine(command), ''].join('\n')
}

/** A desktop's own settings switch an entry off by adding a line to it. */
export function autostartState(entry: string, command: Command): LoginState {
  const isSwitchedOff = /^(?:Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)/m.test(entry)
  return entry.split('\n').includes(execLine(command)) && !isSwitchedOff ? 'on' : 'off'
}
