#!/usr/bin/env node
// Starts under Node 20 and hands over to the Node 24 that is installed with Linden.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { constants } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const cli = new URL('../out/main/cli.js', import.meta.url)
const { platform, arch } = process
const onnxRuntime = new URL(`node_modules/onnxruntime-node/bin/napi-v6/${platform}/${arch}`, cli)

function refuse(reason) {
  console.error(`linden: ${reason}`)
  process.exit(1)
}

if (!existsSync(cli)) refuse('This copy has not been built. In its folder, run: npm install && npm run build')
// The build takes in the ONNX runtime of the computer that it runs on, and no other.
if (!existsSync(onnxRuntime))
  refuse(
    `This copy was built for another kind of computer than ${platform}-${arch}. Install Linden from its git repository, which builds it here.`,
  )

if (Number.parseInt(process.versions.node) >= 24) {
  await import(cli.href)
} else {
  const require = createRequire(import.meta.url)
  const node = join(dirname(require.resolve('node/package.json')), require('node/package.json').bin.node)
  if (!existsSync(node))
    refuse(
      'Node 24 is needed, and npm was not allowed to fetch it. Run: npm install-scripts approve node && npm rebuild node',
    )
  // The channel closes if this launcher is killed, which tells Linden to let go of its data folder.
  const stdio = ['inherit', 'inherit', 'inherit', 'ipc']
  const child = spawn(node, [fileURLToPath(cli), ...process.argv.slice(2)], { stdio })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
}
