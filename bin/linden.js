#!/usr/bin/env node
// Starts under Node 20 and hands over to the Node 24 that is installed with Linden.
import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { constants } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const cli = new URL('../out/main/cli.js', import.meta.url)

if (Number.parseInt(process.versions.node) >= 24) {
  await import(cli.href)
} else {
  const require = createRequire(import.meta.url)
  const node = join(dirname(require.resolve('node/package.json')), require('node/package.json').bin.node)
  // The channel closes if this launcher is killed, which tells Linden to let go of its data folder.
  const stdio = ['inherit', 'inherit', 'inherit', 'ipc']
  const child = spawn(node, [fileURLToPath(cli), ...process.argv.slice(2)], { stdio })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
}
