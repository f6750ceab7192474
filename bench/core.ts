import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createApp } from '../src/main/app.ts'
import { systemClock } from '../src/main/conversation/clock.ts'
import { defaultSettings } from '../src/main/hosts/environment.ts'
import type { Models } from '../src/main/inference/models.ts'
import type { Language } from '../src/shared/vocabulary.ts'

export const NOW = new Date(2027, 2, 10, 10).getTime()

export function temporaryFolder() {
  return mkdtempDisposableSync(join(tmpdir(), 'linden-bench-'))
}

/** The whole core on a folder, with models that outlive it. */
export function openCore(dataDir: string, models: Models, language: Language) {
  const app = createApp({
    dataDir,
    clock: systemClock(NOW),
    models: { ...models, onChange: () => undefined, close: () => undefined },
    defaults: { ...defaultSettings(language), country: language === 'sv' ? 'SE' : 'GB' },
    report: console.error,
  })
  return { ...app, [Symbol.dispose]: app.close }
}
