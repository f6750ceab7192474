import { ESLint } from 'eslint'
import typescript from 'typescript-eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint({
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === 'no-restricted-imports',
})

async function complaints(file, source) {
  const [{ messages }] = await eslint.lintText(`import { thing } from '${source}'`, { filePath: `src/${file}` })
  return messages.map(({ message }) => message)
}

test.each([
  ['main/storage/a.ts', '../conversation/turns.ts', 'inwards'],
  ['main/app.ts', './hosts/pages.ts', 'inwards'],
  ['main/inference/chat/a.ts', '../../memory/prompt.ts', 'inwards'],
  ['main/conversation/a.ts', '../app.ts', 'inwards'],
  ['main/conversation/a.ts', '../hosts/pages.ts', 'inwards'],
  ['main/app.ts', 'electron', 'Only the Electron host'],
  ['main/hosts/browser/a.ts', 'electron', 'Only the Electron host'],
  ['main/inference/a.ts', 'electron/main', 'Only the Electron host'],
  ['renderer/a.tsx', 'electron', 'Only the Electron host'],
  ['main/hosts/electron/a.ts', '../../../renderer/main.tsx', 'nothing of the window'],
  ['renderer/talk/a.tsx', '../../main/app.ts', 'src/shared only'],
  ['shared/a.ts', '../main/app.ts', 'src/shared only'],
  ['preload/a.ts', 'node:fs', 'src/shared only'],
])('%s may not import %s', async (file, source, reason) => {
  expect(await complaints(file, source)).toEqual([expect.stringContaining(reason)])
})

test.each([
  ['main/conversation/a.ts', '../storage/store.ts'],
  ['main/hosts/electron/a.ts', 'electron'],
  ['preload/a.ts', 'electron'],
  ['renderer/a.tsx', '../shared/bridge.ts'],
])('%s may import %s', async (file, source) => {
  expect(await complaints(file, source)).toEqual([])
})
