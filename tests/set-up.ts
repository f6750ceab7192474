// Fetches what the tests need and this computer lacks: three small models, Chromium, and what traces the network.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { onPath } from './support/chromium.ts'

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })

run('node bin/linden.js models fetch --model smollm2-135m')

const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version')
const packages = Object.entries({ chromium: 'chromium', strace: 'strace', ip: 'iproute2' })
  .filter(([program]) => !onPath(program))
  .map(([, name]) => name)
if (canUseApt && packages.length > 0) run(`apt-get update -qq && apt-get install -y -qq ${packages.join(' ')}`)
if (!onPath('chromium')) run('npx playwright install chromium')
