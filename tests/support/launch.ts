import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

export const TEST_MODEL = 'smollm2-135m'

/** Starts the built app's browser host, as `linden --no-open` does. */
export async function launch(
  data,
  { model = TEST_MODEL, args = ['--language', 'en', '--country', 'GB'], env = {} } = {},
) {
  const chosen = model ? ['--model', model] : []
  const child = spawn(process.execPath, ['bin/linden.js', '--no-open', '--data', data, ...chosen, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  })
  const exited = once(child, 'exit')
  const [address] = await Promise.race([
    once(createInterface({ input: child.stdout }), 'line'),
    exited.then(() => Promise.reject(new Error('Linden ended before it gave its address.'))),
  ])

  return {
    address,
    pid: child.pid,
    async quit(signal = 'SIGTERM') {
      child.kill(signal)
      await exited
    },
    /** Signals the chat model's process, which is a child of this Linden's. */
    signalChatModel(signal) {
      const children = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' }).split('\n')
      const row = children
        .map((line) => line.trim().split(/\s+/))
        .find(([, parent, ...args]) => Number(parent) === child.pid && args.at(-1).endsWith('chat.js'))
      process.kill(Number(row[0]), signal)
    },
  }
}
