// Send to first word, in the window, beside llama.cpp's server on the same file. Usage: npm run bench:first-word -- LLAMA_SERVER
import { spawn } from 'node:child_process'
import { mkdtempDisposableSync, readFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import pRetry from 'p-retry'
import { modelSource } from '../src/main/hosts/environment.ts'
import { INSTRUCTIONS } from '../src/main/memory/instructions.ts'
import { percentile } from './quality/table.ts'
import { openWindow } from './window.ts'

const MODEL = 'smollm2-360m'
const PORT = 18_432
const HER_PACE = { readingMs: 2000, keyMs: 100, reachMs: 500 }
const messages = readFileSync('bench/replies/unseen.txt', 'utf8').split('\n').filter(Boolean).slice(0, 10)

/** A time for each message, or null where code answered it. */
async function linden(isTyped: boolean): Promise<(number | null)[]> {
  using data = mkdtempDisposableSync(join(tmpdir(), 'linden-bench-'))
  await using window = await openWindow(data.path, ['--model', MODEL])
  await sleep(7000)
  const times = []
  for (const [turn, text] of messages.entries()) {
    if (isTyped) {
      await window.box.pressSequentially(text, { delay: HER_PACE.keyMs })
      await sleep(HER_PACE.reachMs)
    } else {
      await window.box.fill(text)
    }
    const reply = `document.querySelector('[data-message="${2 * turn + 2}"] > .assistant')`
    const ms = await window.time(
      () => window.box.press('Enter'),
      `${reply}?.querySelector('.text') && (window.state = ${reply}.parentNode.dataset.state)`,
    )
    times.push((await window.page.evaluate('window.state')) === 'writing' ? ms : null)
    await window.settled()
    await sleep(HER_PACE.readingMs)
  }
  return times
}

async function peer(binary: string, isAsked: boolean[]): Promise<number[]> {
  const file = join(modelSource().folder, MODEL, 'model-q8_0.gguf')
  const flags = `-c 2048 -np 1 -t ${availableParallelism()} -dev none --no-op-offload -fa on --host 127.0.0.1 --port ${PORT}`
  using server = spawn(binary, ['-m', file, ...flags.split(' ')], { stdio: 'ignore' })
  const { system, exchanges } = INSTRUCTIONS.en
  const history = [
    { role: 'system', content: system },
    ...exchanges.flatMap(({ message, reply }) => [
      { role: 'user', content: message },
      { role: 'assistant', content: reply },
    ]),
  ]

  async function ask(content: string): Promise<{ ms: number; reply: string }> {
    const started = performance.now()
    const body = JSON.stringify({
      messages: [...history, { role: 'user', content }],
      stream: true,
      max_tokens: 50,
      temperature: 0.2,
    })
    const response = await fetch(`http://127.0.0.1:${PORT}/v1/chat/completions`, { method: 'POST', body })
    if (!response.ok || !response.body || server.exitCode !== null) throw new Error('The server is not ready.')
    let [ms, stream] = [NaN, '']
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      stream += chunk
      if (Number.isNaN(ms) && /"content":"[^"]/.test(stream)) ms = performance.now() - started
    }
    return {
      ms,
      reply: [...stream.matchAll(/"content":("(?:[^"\\]|\\.)*")/g)]
        .map(([, text = '']) => JSON.parse(text) as string)
        .join(''),
    }
  }

  // Like Linden, it has the fixed start of the prompt in its cache.
  await pRetry(() => ask('Hello'), { retries: 6 })
  const times = []
  for (const content of messages.filter((_, turn) => isAsked[turn])) {
    const { ms, reply } = await ask(content)
    times.push(ms)
    history.push({ role: 'user', content }, { role: 'assistant', content: reply })
    await sleep(HER_PACE.readingMs)
  }
  return times
}

const typed = await linden(true)
const pasted = await linden(false)
const server: number[] = await peer(
  process.argv[2] ?? 'llama-server',
  typed.map((ms) => ms !== null),
)
for (const [name, all] of Object.entries({
  'llama-server': server,
  'Linden, typed': typed,
  'Linden, pasted': pasted,
})) {
  const times = (all as (number | null)[]).filter((ms) => ms !== null)
  const figures = [0.5, 1].map(
    (at) => `${percentile(times, at).toFixed(0)} ms (${(percentile(server, at) / percentile(times, at)).toFixed(1)}×)`,
  )
  console.log(`${name.padEnd(16)} ${times.length} turns  p50 ${figures.join('  worst ')}`)
}
