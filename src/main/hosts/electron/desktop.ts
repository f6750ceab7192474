import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app } from 'electron'
import envPaths from 'env-paths'
import { NO_DESKTOP, type Desktop } from '../../conversation/desktop.ts'
import type { LaunchOptions } from '../open-app.ts'
import { autostartEntry, autostartState, loginItemState, loginPlan, type Command } from './login-policy.ts'

export function electronDesktop(options: LaunchOptions): Desktop {
  const { platform, env, execPath } = process
  // An AppImage runs from a folder that is gone once it ends.
  const executable = env.APPIMAGE ?? execPath
  const plan = loginPlan({ platform, executable, appFolder: app.isPackaged ? null : app.getAppPath() }, options)
  if (!plan) return NO_DESKTOP
  if (plan.by === 'autostartFile') return byAutostartFile(plan.command)
  return {
    login: () => loginItemState(app.getLoginItemSettings(plan.item), platform),
    startAtLogin: (openAtLogin) => app.setLoginItemSettings({ ...plan.item, openAtLogin }),
  }
}

function byAutostartFile(command: Command): Desktop {
  const path = join(envPaths('autostart', { suffix: '' }).config, 'linden.desktop')
  return {
    login() {
      try {
        return autostartState(readFileSync(path, 'utf8'), command)
      } catch {
        // What Linden cannot read, the desktop cannot either.
        return 'off'
      }
    },
    startAtLogin(isOn) {
      if (!isOn) return rmSync(path, { force: true })
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, autostartEntry(command))
    },
  }
}
