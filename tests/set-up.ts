// Fetches what the tests need and this computer lacks: three small models, and Chromium.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { findChromium } from './support/chromium.ts'

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })

run('node bin/linden.js models fetch --model smollm2-135m')

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version')
  run(canUseApt ? 'apt-get update -qq && apt-get install -y -qq chromium' : 'npx playwright install chromium')
}
