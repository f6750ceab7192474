import { statSync } from 'node:fs'
import { getLlama, LlamaLogLevel, NoBinaryFoundError } from 'node-llama-cpp'
import { buildFor } from './build.ts'
import type { ChatFile } from './chat-model.ts'
import { createLane } from './lane.ts'
import { framesOf, promptTokenizer } from './prompt-tokens.ts'
import { watchOtherWork } from './sharing.ts'
import type { Setup } from './tuning.ts'
import { wrapperOf } from './wrapper.ts'

export type Engine = Awaited<ReturnType<typeof loadEngine>>

const GREEDY = { maxTokens: 8, temperature: 0, repeatPenalty: 1, seed: 0, bannedOpenings: [] }
const COUNTING = { prompt: Array.from({ length: 12 }, (_, index) => `${index + 1},`).join(' '), answer: /^\s*13, 14/ }

const openLlama = (gpu: boolean) =>
  getLlama({ gpu: buildFor(gpu), build: 'never', logLevel: LlamaLogLevel.fatal, progressLogs: false })

/** Whether any build of llama.cpp that came with Linden starts on this processor and system. */
export async function canRun(): Promise<boolean> {
  try {
    await openLlama(false)
    return true
  } catch (error) {
    if (error instanceof NoBinaryFoundError) return false
    throw error
  }
}

export async function loadEngine({ path, contextSize }: ChatFile, setup: Setup) {
  const backgroundSize = contextSize / 2
  const llama = await openLlama(setup.gpu)
  const gpuLayers = setup.gpu ? { fitContext: { contextSize: contextSize + backgroundSize } } : 0
  if (setup.gpu && !llama.gpu) throw new Error('There is no graphics processor to use.')
  llama.maxThreads = Math.max(1, Math.round(Math.min(llama.cpuMathCores, setup.cores) * setup.shareOfCores))
  // Left to choose, the library may read the file into one block, which is more than Electron's allocator allows.
  const model = await llama.loadModel({ modelPath: path, gpuLayers, useMmap: true })
  const { bos, shouldPrependBosToken } = model.tokens
  const start = shouldPrependBosToken && bos !== null ? [bos] : []
  const threads = watchOtherWork(llama.maxThreads)
  const share = () => void (llama.maxThreads = threads())
  // One context each: sequences that share a context also share the cost of attending over its cells.
  // A sliding window is kept whole, or each changed draft would have the prompt evaluated from its start.
  const lane = async (size: number) =>
    createLane((await model.createContext({ contextSize: size, swaFullCache: true })).getSequence(), share)
  // Summaries have their own cache, so that writing one never costs the conversation its own.
  const lanes = { conversation: await lane(contextSize), background: await lane(backgroundSize) }
  const { size, mtimeMs } = statSync(path)

  /** Some graphics drivers run without error and give nonsense. Returns how long the check took. */
  async function check(): Promise<number> {
    await lanes.background.sequence.clearHistory()
    const started = performance.now()
    let answer = ''
    await lanes.background.generate(
      [...start, ...model.tokenize(COUNTING.prompt)],
      GREEDY,
      new AbortController().signal,
      (text) => (answer += text),
    )
    if (!COUNTING.answer.test(answer)) throw new Error('The model failed to count on from twelve.')
    return performance.now() - started
  }

  return {
    prompts: promptTokenizer(framesOf(wrapperOf(model), shouldPrependBosToken), model.tokenizer, contextSize / 3),
    lanes,
    check,
    key: JSON.stringify([path, size, mtimeMs, contextSize, llama.gpu, model.gpuLayers, llama.llamaCppRelease.release]),
  }
}
