import { defineConfig } from '@playwright/test'
import { findChromium } from './tests/support/chromium.ts'

const WITH_CHAT_MODEL = /(?:conversation|electron|models|scrolling|set-up)\.spec/

export default defineConfig({
  testDir: 'tests/e2e',
  workers: 2,
  // Two chat models at once on a small computer are many times slower than one after the other.
  projects: [
    { name: 'one at a time', testMatch: WITH_CHAT_MODEL, workers: 1 },
    { name: 'side by side', testIgnore: WITH_CHAT_MODEL },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1366, height: 700 }, launchOptions: { executablePath: findChromium() } },
})
