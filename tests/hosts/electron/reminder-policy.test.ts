import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  mayQuestionSystemQuit,
  QUIT_BUTTON,
  quitWarning,
  raisingSteps,
  trayIcon,
} from '../../../src/main/hosts/electron/reminder-policy.ts'

test('the warning gives each reminder’s time, counts the rest, and a slip of a key keeps Linden on', () => {
  const upcoming = { first: [{ text: 'ring Karin', at: '2027-03-11T14:30' }], count: 3 }
  const viewpoint = { now: new Date(2027, 2, 10).getTime(), language: 'en' }
  const { detail, buttons, defaultId, cancelId } = quitWarning({ upcoming }, viewpoint)
  expect(detail).toBe('Ring Karin: Thursday 11 March, 2:30 in the afternoon\nAnd 2 more.')
  expect([defaultId, cancelId, QUIT_BUTTON].map((index) => buttons[index])).toEqual([
    'Keep Linden on',
    'Keep Linden on',
    'Quit Linden',
  ])
})

test('quitting from the Dock is questioned, and a shutdown or log-off never is', () => {
  expect(mayQuestionSystemQuit('darwin', false)).toBe(true)
  expect(mayQuestionSystemQuit('darwin', true)).toBe(false)
  expect(['linux', 'win32'].some((platform) => mayQuestionSystemQuit(platform, false))).toBe(false)
})

test.each([
  ['darwin', /Template\.png$/],
  ['win32', /\.ico$/],
  ['linux', /\.png$/],
])('the tray on %s has an icon of its own kind', (platform, kind) => {
  expect(trayIcon(platform)).toMatch(kind)
  expect(existsSync(`out/renderer/${trayIcon(platform)}`)).toBe(true)
})

test.each([
  ['is open, with a notification', {}, []],
  ['is open, with no notification', { isNotified: false }, ['moveTop']],
  ['is in the tray', { isVisible: false }, ['showInactive', 'moveTop']],
  ['is minimised', { isMinimized: true }, ['restore', 'moveTop']],
  ['is in the tray on Wayland', { isVisible: false, isWayland: true }, ['show']],
  ['is minimised on Wayland', { isMinimized: true, isWayland: true }, ['restore', 'show']],
])('a ring can be seen when the window %s', (_state, state, steps) => {
  expect(raisingSteps({ isVisible: true, isMinimized: false, isNotified: true, isWayland: false, ...state })).toEqual(
    steps,
  )
})
