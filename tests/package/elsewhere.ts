import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { MODELS_FOLDER } from '../inference/real-models.ts'

/** A home outside the checkout, where no node_modules above can lend a file. It is removed after the file's tests. */
export function homeElsewhere(models) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'Åsa Öberg Жанна 李明 ')))
  afterAll(() => rmSync(home, { recursive: true, force: true }))
  const temporary = join(home, 'temp')
  mkdirSync(temporary)
  for (const id of models) cpSync(join(MODELS_FOLDER, id), join(home, 'models', id), { recursive: true })
  return { home, env: { LINDEN_MODELS: join(home, 'models'), TMPDIR: temporary, TEMP: temporary, TMP: temporary } }
}

/** Gives what the program wrote, or fails with it. */
export function run(program, args, options) {
  const { status, signal, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    timeout: 120_000,
    ...options,
  })
  if (status !== 0)
    throw new Error(`${program} ${args.join(' ')} ended with ${status ?? signal}:\n${stdout}\n${stderr}`, {
      cause: error,
    })
  return stdout
}

/** For `linden`'s verbs, which read and write lines of JSON. */
export function runWithJson(program, args, lines, options) {
  const input = lines.map((line) => JSON.stringify(line)).join('\n')
  return run(program, [...args, '--json'], { ...options, input })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}
