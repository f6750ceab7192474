import { expect, test } from 'vitest'
import { QUIT_BUTTON, quitWarning } from '../../../src/main/hosts/electron/reminder-policy.ts'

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
