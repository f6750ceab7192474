import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { dateTimeOf } from '../../../src/shared/local-time.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { seedReminders } from '../../support/reminders.ts'
import { eventually, open } from './open.ts'

const HOUR = 3_600_000

function openWithReminder(env) {
  const data = temporaryFolder()
  seedReminders(data, [{ text: 'ring Karin', at: dateTimeOf(Date.now() + 2 * HOUR) }])
  return open({ data, env })
}

test('closed to the tray, Linden wakes to a missed reminder, notifies once and shows the window, which then closes for good', async () => {
  const { desktop, ended } = await openWithReminder({ XDG_SESSION_TYPE: 'x11' })
  await desktop.closeWindow()
  await desktop.launchAgain()
  expect((await desktop.describe()).window).toMatchObject({ isVisible: true, isFocused: true })
  await desktop.closeWindow()
  expect(await desktop.describe()).toMatchObject({
    window: { isVisible: false, webPreferences: { backgroundThrottling: false } },
    trays: [['Open Linden', 'Quit Linden']],
  })

  await desktop.sleepFor(4 * HOUR)
  await desktop.sleepFor(HOUR)
  expect(await desktop.describe()).toMatchObject({
    window: { isVisible: true, isFocused: false, isFlashing: false },
    notifications: [expect.stringContaining('still on'), 'Ring Karin'],
  })
  await desktop.failNotification()
  expect((await desktop.describe()).window).toMatchObject({ isOnTop: true, isFlashing: true })

  await desktop.run('ring.answer', { ringId: 1, answer: 'seen' })
  expect((await desktop.describe()).notifications).not.toContain('Ring Karin')
  await desktop.closeWindow.asEvent()
  expect(await ended).toEqual({ code: 0, errors: '' })
})

test('where there are no notifications a ring raises the window, and Windows can still shut down', async () => {
  const { data, desktop } = await openWithReminder({ STAND_IN_CANNOT_NOTIFY: '1', XDG_SESSION_TYPE: 'x11' })
  await desktop.sleepFor(4 * HOUR)
  expect(await desktop.describe()).toMatchObject({ window: { isOnTop: true }, notifications: [] })

  await desktop.run('ring.answer', { ringId: 1, answer: 'snoozed' })
  expect(await desktop.endWindowsSession()).toBe(false)
  expect(await desktop.run('view.snapshot', {})).toEqual({ ok: false, refusal: 'closed' })
  expect(existsSync(join(data, 'window', 'placement.json'))).toBe(true)
})

test('quitting names the reminders that will be silent, and she can change her mind', async () => {
  const { desktop, ended } = await openWithReminder()
  await desktop.chooseInMenu('Quit Linden')
  await desktop.chooseInMenu('Quit Linden')
  expect((await desktop.describe()).questions).toMatchObject([{ detail: expect.stringContaining('Ring Karin') }])
  await desktop.pressInBox('Keep Linden on')
  await desktop.chooseInMenu('Quit Linden')
  await desktop.pressInBox.asEvent('Quit Linden')
  expect(await ended).toEqual({ code: 0, errors: '' })
})

test.runIf(process.platform === 'linux')(
  'a waiting reminder does not hold up log-off, and rings after the next login while Linden is still locked',
  async () => {
    const before = await openWithReminder()
    await before.desktop.run('lock.begin', { password: 'three plain words' })
    await before.desktop.run('lock.confirm', {})
    await eventually(() => before.page.state.access.outcome).toEqual({ done: 'locked' })
    before.child.kill('SIGTERM')
    expect(await before.ended).toEqual({ code: 0, errors: '' })

    const { desktop, page } = await open({ data: before.data })
    await desktop.sleepFor(4 * HOUR)
    await eventually(() => page.state).toMatchObject({ closed: 'hidden', rings: { unanswered: { count: 1 } } })
    expect(await desktop.describe()).toMatchObject({
      window: { webPreferences: { autoplayPolicy: 'no-user-gesture-required' } },
      notifications: ['A reminder for you'],
    })
  },
)
