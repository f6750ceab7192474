import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { availableParallelism } from 'node:os'
import { getLlama, LlamaChatSession } from 'node-llama-cpp'
import pRetry from 'p-retry'
import { wordsOf } from '../../src/main/language/text.ts'
import { BUDGET } from '../../src/main/memory/context.ts'
import { INSTRUCTIONS } from '../../src/main/memory/instructions.ts'
import { MODEL, MODEL_PATH, type Contender } from './contender.ts'

const { system, exchanges } = INSTRUCTIONS.en
/** About where Linden ends a reply. */
const SAMPLING = { maxTokens: 64, temperature: 0.2 }
const THREADS = availableParallelism()

async function timed(write: (onText: (text: string) => void) => Promise<unknown>) {
  const started = performance.now()
  let [first, reply] = [NaN, '']
  await write((text) => {
    reply += text
    if (Number.isNaN(first) && reply.trim()) first = performance.now()
  })
  return {
    reply,
    firstWordMs: first - started,
    writingMs: performance.now() - first,
    words: wordsOf(reply).length,
    byModel: true,
  }
}

/** node-llama-cpp as it comes. Like Linden, it has the fixed start of the prompt evaluated. */
export async function stockSession(): Promise<Contender> {
  const llama = await getLlama({ gpu: false, build: 'never', maxThreads: THREADS })
  const model = await llama.loadModel({ modelPath: MODEL_PATH })
  const sequence = (await model.createContext({ contextSize: MODEL.contextSize })).getSequence()
  const session = new LlamaChatSession({ contextSequence: sequence })
  session.setChatHistory([
    { type: 'system', text: system },
    ...exchanges.flatMap(({ message, reply }) => [
      { type: 'user' as const, text: message },
      { type: 'model' as const, response: [reply] },
    ]),
  ])
  await session.preloadPrompt('')

  return {
    delayMs: 0,
    pid: process.pid,
    async ask(text) {
      const [held, read] = [sequence.nextTokenIndex, sequence.tokenMeter.usedInputTokens]
      let evaluatedTokens: number | undefined
      const turn = await timed((onText) =>
        session.prompt(text, {
          ...SAMPLING,
          onTextChunk(chunk) {
            evaluatedTokens ??= sequence.tokenMeter.usedInputTokens - read
            onText(chunk)
          },
        }),
      )
      return { ...turn, evaluatedTokens: evaluatedTokens ?? 0, didOverflow: sequence.nextTokenIndex < held }
    },
    [Symbol.asyncDispose]: () => llama.dispose(),
  }
}

interface Chunk {
  choices: { delta: { content?: string | null } }[]
  timings?: { cache_n: number; prompt_n: number; predicted_n: number }
}

/** llama.cpp's server with its prompt cache on. The oldest turns are dropped when the context is full. */
export async function llamaServer(binary: string): Promise<Contender> {
  const probe = createServer()
  await once(probe.listen(0, '127.0.0.1'), 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  const flags = `-c ${MODEL.contextSize} -np 1 -t ${THREADS} -dev none --no-op-offload -fa on --cache-reuse 32 --host 127.0.0.1 --port ${port}`
  const server = spawn(binary, ['-m', MODEL_PATH, ...flags.split(' ')], { stdio: 'ignore' })
  await once(server, 'spawn')
  const turns: { message: string; reply: string; tokens: number }[] = []
  let held = 0

  async function complete(content: string) {
    const past = [...exchanges, ...turns].flatMap(({ message, reply }) => [
      { role: 'user', content: message },
      { role: 'assistant', content: reply },
    ])
    const messages = [{ role: 'system', content: system }, ...past, { role: 'user', content }]
    const body = JSON.stringify({
      messages,
      stream: true,
      max_tokens: SAMPLING.maxTokens,
      temperature: SAMPLING.temperature,
    })
    let timings = { cache_n: 0, prompt_n: 0, predicted_n: 0 }
    const turn = await timed(async (onText) => {
      const response = await fetch(`http://127.0.0.1:${port}/v1/chat/completions`, { method: 'POST', body })
      if (!response.ok || !response.body) throw new Error('The server is not ready.')
      for await (const events of response.body.pipeThrough(new TextDecoderStream()))
        for (const [, json = ''] of events.matchAll(/^data: (\{.*\})$/gm)) {
          const chunk = JSON.parse(json) as Chunk
          onText(chunk.choices[0]?.delta.content ?? '')
          timings = chunk.timings ?? timings
        }
    })
    return {
      ...turn,
      evaluatedTokens: timings.prompt_n,
      total: timings.cache_n + timings.prompt_n + timings.predicted_n,
    }
  }
  held = (await pRetry(() => complete('Hello'), { retries: 6 })).total

  return {
    delayMs: 0,
    pid: server.pid ?? 0,
    async ask(message) {
      const count = turns.length
      while (held > MODEL.contextSize - BUDGET.reply) held -= turns.shift()?.tokens ?? held
      const didOverflow = turns.length < count
      const turn = await complete(message)
      turns.push({ message, reply: turn.reply, tokens: turn.total - held })
      held = turn.total
      return { ...turn, didOverflow }
    },
    async [Symbol.asyncDispose]() {
      server.kill()
      await once(server, 'exit')
    },
  }
}
