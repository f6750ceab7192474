// Prints the replies to forty everyday messages, for someone to read and judge. Usage: npm run bench:replies -- [FILE] [MODEL]
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const [file = 'bench/replies/everyday.txt', model = 'smollm2-360m'] = process.argv.slice(2)
const messages = readFileSync(file, 'utf8').split('\n').filter(Boolean)
const data = mkdtempSync(join(tmpdir(), 'linden-bench-'))

const { stdout } = spawnSync(process.execPath, ['bin/linden.js', 'chat', '--json', '--data', data, '--model', model], {
  input: messages.map((text) => JSON.stringify({ text })).join('\n'),
  encoding: 'utf8',
  stdio: ['pipe', 'pipe', 'inherit'],
})
rmSync(data, { recursive: true })

for (const [index, line] of stdout.trim().split('\n').entries()) {
  const { reply, firstWordMs } = JSON.parse(line) as { reply: string; firstWordMs: number }
  console.log(`${index + 1}. ${messages[index] ?? ''} [${firstWordMs} ms]\n   ${reply.replaceAll(/\n+/g, ' / ')}`)
}
