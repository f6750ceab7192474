import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readConversations } from '../../models/fit/examples.ts'
import type { Recorder } from '../scale.ts'

const PATIENCE_MS = 60_000
const IMPORTED = 100

/** Each verb from its start to its exit, which includes loading the embedding model. */
export function timeCommandLine(data: string, record: Recorder): void {
  function time(name: string, verb: string[], input?: string): void {
    const started = performance.now()
    const options = ['--data', data, '--model', 'none']
    execFileSync(process.execPath, ['bin/linden.js', ...verb, ...options], {
      input,
      timeout: PATIENCE_MS,
      stdio: 'pipe',
    })
    record(`Command line: ${name}`, performance.now() - started)
  }

  const file = join(data, 'transcript.json')
  const messages = readConversations('bench/held-out').flatMap((conversation) => conversation.messages)
  writeFileSync(file, JSON.stringify({ messages: messages.slice(0, IMPORTED) }))
  time('chat, one task', ['chat'], 'Add pears to my shopping list\n')
  time('search, one query', ['search'], 'what did the doctor say\n')
  time(`import, ${IMPORTED} messages`, ['import', file])
}
