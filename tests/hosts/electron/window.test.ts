import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PAPER } from '../../../src/main/hosts/electron/window-policy.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { eventually, open } from './open.ts'

test('the window opens as she left it and in her theme, and maximised if its place cannot be read', async () => {
  const data = temporaryFolder()
  mkdirSync(join(data, 'window'))
  writeFileSync(join(data, 'window', 'placement.json'), '{"bounds":')
  const { desktop, ended } = await open({ data })
  expect((await desktop.describe()).window).toMatchObject({ isMaximized: true, backgroundColor: PAPER.light })

  const bounds = { x: 200, y: 100, width: 900, height: 700 }
  await desktop.resizeWindow(bounds)
  await desktop.run('settings.change', { theme: 'dark' })
  expect((await desktop.describe()).window.backgroundColor).toBe(PAPER.dark)
  await desktop.closeWindow.asEvent()
  await ended

  const { window } = await (await open({ data })).desktop.describe()
  expect(window).toMatchObject({ ...bounds, isMaximized: false, backgroundColor: PAPER.dark })
})

test('a page that hangs or crashes comes back with her draft, and one that keeps crashing waits for her', async () => {
  const { desktop, page, ended } = await open()
  const shown = async () => {
    const { window, questions } = await desktop.describe()
    return { loads: window.loads, questions: questions.map(({ message }) => message) }
  }
  await desktop.run('draft.save', { text: 'Dear Margaret' })

  await desktop.emitFromPage('unresponsive')
  await desktop.emitFromPage('unresponsive')
  expect(await shown()).toEqual({ loads: 1, questions: ['Linden’s window is not answering.'] })
  await desktop.emitFromPage('responsive')
  expect(await shown()).toEqual({ loads: 1, questions: [] })

  await desktop.emitFromPage('unresponsive')
  await desktop.pressInBox('Open the window again')
  await eventually(shown).toEqual({ loads: 2, questions: [] })
  await desktop.crashPage()
  await eventually(shown).toEqual({ loads: 3, questions: [] })
  await desktop.crashPage()
  expect(await shown()).toEqual({ loads: 3, questions: ['Linden’s window keeps stopping.'] })
  await desktop.pressInBox('Open the window again')
  await eventually(shown).toEqual({ loads: 4, questions: [] })

  await desktop.run('view.snapshot', {})
  await eventually(() => page.updates.at(-1)[0].snapshot?.draft).toBe('Dear Margaret')

  await desktop.throwUncaught('Dear Margaret')
  await desktop.crashPage()
  await desktop.pressInBox.asEvent('Quit Linden')
  const { code, errors } = await ended
  expect(code).toBe(0)
  expect(errors).toMatch(/^linden: SyntaxError/)
  expect(errors).not.toContain('Margaret')
})
