import { defineConfig } from 'vitest/config'

const SLOW: Record<string, string> = {
  install: 'tests/package/*.slow.ts',
  'old-processor': 'tests/old-processor/*.slow.ts',
}

/** Two chat models at once on a small computer are many times slower than one after the other. */
const WITH_CHAT_MODEL = [
  'tests/inference/chat/{chat-model,chatting,tuning}.test.ts',
  'tests/inference/{models,cannot-run}.test.ts',
  'tests/hosts/cli/{chat,doctor,measuring}.test.ts',
  'tests/hosts/electron/main.test.ts',
  'tests/{package/packed,silence/silence,storage/kills,memory/recall}.test.ts',
  'tests/{understanding/extraction,summaries/refined-title}.test.ts',
]

const project = (name: string, groupOrder: number, test: object) => ({
  test: {
    name,
    sequence: { groupOrder },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: { TZ: 'Europe/London' },
    ...test,
  },
})

export default defineConfig(({ mode }) => ({
  test: {
    projects: SLOW[mode]
      ? [project(mode, 0, { include: [SLOW[mode]], maxWorkers: 1 })]
      : [
          project('side by side', 0, { include: ['tests/**/*.test.ts'], exclude: WITH_CHAT_MODEL, maxWorkers: 2 }),
          project('one at a time', 1, { include: WITH_CHAT_MODEL, maxWorkers: 1 }),
        ],
  },
}))
