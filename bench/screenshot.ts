// Remakes docs/screenshot.png, on the starter model.
import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openWindow } from './window.ts'

const MESSAGES = [
  'My daughter Karin and the twins are coming on Sunday',
  'What could I bake for the twins?',
  'The writing is a bit small for me',
  'The roses by the gate have black spots this year',
  'When should I prune the roses?',
  'Remind me on Saturday at ten to buy the apples',
]

using data = mkdtempDisposableSync(join(tmpdir(), 'linden-bench-'))
await using window = await openWindow(data.path, ['--model', 'smollm2-360m'])
for (const text of MESSAGES) await window.say(text)
// Time for the titles to be refined.
await window.page.waitForTimeout(8000)
await window.page.screenshot({ path: 'docs/screenshot.png' })
