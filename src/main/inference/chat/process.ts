import { availableParallelism } from 'node:os'
import { getLlama, LlamaLogLevel, resolveChatWrapper } from 'node-llama-cpp'
import { serveParent } from '../parent.ts'
import type { ChatFile, Generation, Outcome, Prompt } from './chat-model.ts'
import { createLane } from './lane.ts'
import { framesOf, promptTokenizer } from './prompt-tokens.ts'

async function loadEngine({ path, contextSize }: ChatFile) {
  const llama = await getLlama({ gpu: false, build: 'never', logLevel: LlamaLogLevel.fatal, progressLogs: false })
  llama.maxThreads = Math.min(llama.cpuMathCores, availableParallelism())
  const model = await llama.loadModel({ modelPath: path })
  // One context each: sequences that share a context also share the cost of attending over its cells.
  const lane = async (size: number) => createLane((await model.createContext({ contextSize: size })).getSequence())
  const wrapper = resolveChatWrapper(model, { customWrapperSettings: { qwen: { thoughts: 'discourage' } } })
  return {
    prompts: promptTokenizer(framesOf(wrapper), model.tokenizer, contextSize / 3),
    // Titles have their own cache, so that writing one never costs the conversation its own.
    lanes: { conversation: await lane(contextSize), background: await lane(contextSize / 2) },
  }
}

let loaded: Awaited<ReturnType<typeof loadEngine>> | undefined
let lastJob: Promise<unknown> = Promise.resolve()
const jobs = new Map<number, AbortController>()

function engine() {
  if (!loaded) throw new Error('The chat model is not loaded.')
  return loaded
}

/** One job at a time. The core cancels background work when she needs the model. */
async function inTurn<Value>(jobId: number, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const controller = new AbortController()
  jobs.set(jobId, controller)
  const job = lastJob.then(() => work(controller.signal)).finally(() => jobs.delete(jobId))
  lastJob = job.catch(() => undefined)
  return job
}

const functions = {
  async load(file: ChatFile): Promise<void> {
    loaded = await loadEngine(file)
  },
  measure: (texts: string[]): number[] => texts.map(engine().prompts.measure),
  warm: (jobId: number, prompt: Prompt): Promise<void> =>
    inTurn(jobId, async (signal) => {
      if (!signal.aborted) await engine().lanes.conversation.warm(engine().prompts.tokens(prompt), signal)
    }),
  generate: (jobId: number, { prompt, lane, sampling }: Generation): Promise<Outcome> =>
    inTurn(jobId, (signal) =>
      engine().lanes[lane].generate(
        engine().prompts.tokens(prompt),
        sampling,
        signal,
        (text) => void parent.text.asEvent(jobId, text),
      ),
    ),
  cancel: (jobId: number): void => jobs.get(jobId)?.abort(),
}

export type ChatProcess = typeof functions

const parent = serveParent<{ text: (jobId: number, text: string) => void }>(functions)
