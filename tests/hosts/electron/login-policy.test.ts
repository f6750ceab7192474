import { resolve } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  autostartEntry,
  autostartState,
  loginItemState,
  loginPlan,
  optionsIn,
} from '../../../src/main/hosts/electron/login-policy.ts'

const installed = (platform) => ({ platform, executable: '/opt/Linden/linden', appFolder: null })

test('at login, Linden opens the folder that it has now', () => {
  const { command } = loginPlan(installed('linux'), { data: 'my profile', model: 'none', language: 'sv', now: 5 })
  expect(optionsIn(['--no-sandbox', ...command.slice(1)])).toEqual({ data: resolve('my profile'), model: 'none' })
})

test('on Windows, spaces in her name or her folder do not stop Linden from starting at login', () => {
  const executable = String.raw`C:\Users\Anna Berg\Linden.exe`
  expect(loginPlan({ ...installed('win32'), executable }, { data: '/a b' }).item).toEqual({
    path: `"${executable}"`,
    args: ['--data', resolve('/a b')],
  })
})

test('the installed Linden starts at login on Linux, until it is uninstalled', () => {
  const lines = autostartEntry(loginPlan(installed('linux'), {}).command).split('\n')
  expect(lines).toEqual(expect.arrayContaining(['Exec="/opt/Linden/linden"', 'TryExec=/opt/Linden/linden']))
})

test('on macOS only an installed Linden on its usual folder can start at login', () => {
  expect(loginPlan(installed('darwin'), {})).toEqual({ by: 'loginItem', item: {} })
  expect(loginPlan(installed('darwin'), { data: '/elsewhere' })).toBeNull()
  expect(loginPlan({ ...installed('darwin'), appFolder: '/clone' }, {})).toBeNull()
})

test('what the system has switched off, or not yet approved, is not shown as on', () => {
  expect(loginItemState({ openAtLogin: true, status: 'enabled' }, 'darwin')).toBe('on')
  expect(loginItemState({ openAtLogin: false, status: 'requires-approval' }, 'darwin')).toBe('needsApproval')
  expect(loginItemState({ openAtLogin: true, executableWillLaunchAtLogin: false }, 'win32')).toBe('off')
  expect(autostartState(`${autostartEntry(['linden'])}Hidden=true\n`, ['linden'])).toBe('off')
  expect(autostartState(autostartEntry(['linden', '--data', '/other']), ['linden'])).toBe('off')
})

test('no folder’s name can add a line or an argument to the autostart file', () => {
  expect(autostartEntry(['/a b/100%', '$HOME "x"'])).toContain(String.raw`Exec="/a b/100%%" "\\$HOME \\"x\\""`)
  const name = fc.string({ unit: fc.constantFrom(...'a "\\$`%\n\r=') })
  const property = fc.property(name, (folder) => {
    const entry = autostartEntry([folder, folder])
    expect(entry.split(/[\n\r]/)).toHaveLength(6)
    expect(autostartState(entry, [folder, folder])).toBe('on')
  })
  fc.assert(property, { seed: 1 })
})
