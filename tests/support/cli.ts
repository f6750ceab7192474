import { spawnSync } from 'node:child_process'

/** Runs the built command line. Lines that are not strings are sent as JSON. */
export function linden(args, lines = [], env = {}) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n')
  const result = spawnSync(process.execPath, ['bin/linden.js', ...args], {
    input,
    encoding: 'utf8',
    timeout: 60_000,
    env: { ...process.env, ...env },
  })
  return {
    ...result,
    json: () =>
      result.stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  }
}
