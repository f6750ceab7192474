import { defineConfig } from 'vitest/config'

const SLOW: Record<string, string> = {
  install: 'tests/package/*.slow.ts',
  'old-processor': 'tests/old-processor/*.slow.ts',
}

export default defineConfig(({ mode }) => ({
  // One file at a time: two models at once on a small computer are many times slower than one after the other.
  test: {
    include: [SLOW[mode] ?? 'tests/**/*.test.ts'],
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: { TZ: 'Europe/London' },
  },
}))
