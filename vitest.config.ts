import { defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => ({
  // One file at a time: two models at once on a small computer are many times slower than one after the other.
  test: {
    include: [mode === 'install' ? 'tests/package/*.slow.ts' : 'tests/**/*.test.ts'],
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: { TZ: 'Europe/London' },
  },
}))
