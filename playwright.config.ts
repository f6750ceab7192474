import { defineConfig } from '@playwright/test'
import { findChromium } from './tests/support/chromium.ts'

export default defineConfig({
  testDir: 'tests/e2e',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1366, height: 700 }, launchOptions: { executablePath: findChromium() } },
})
