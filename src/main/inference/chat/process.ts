import { readGgufFileInfo } from 'node-llama-cpp'
import { oneAtATime } from '../../../shared/one-at-a-time.ts'
import { serveParent } from '../parent.ts'
import type { ChatFile, Generation, Outcome, Prompt, Sampling } from './chat-model.ts'
import { canRun, loadEngine, type Engine } from './engine.ts'
import { restoreStart } from './kept-start.ts'
import type { Setup } from './tuning.ts'

let loaded: (Engine & { folder: string }) | undefined
const queued = oneAtATime()
const jobs = new Map<number, AbortController>()

function engine() {
  if (!loaded) throw new Error('The chat model is not loaded.')
  return loaded
}

/** One job at a time. The core cancels background work when she needs the model. */
async function inTurn<Value>(jobId: number, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const controller = new AbortController()
  jobs.set(jobId, controller)
  return queued(() => work(controller.signal)).finally(() => jobs.delete(jobId))
}

async function laneFor({ prompt, lane: name }: Omit<Generation, 'sampling'>, signal: AbortSignal) {
  const { prompts, lanes, folder, key } = engine()
  const { system, exchanges, fixedExchanges } = prompt
  if (fixedExchanges) {
    const start = prompts.tokens({ system, exchanges: exchanges.slice(0, fixedExchanges), message: null })
    await restoreStart(lanes[name], start, { folder, engineKey: key }, signal)
  }
  return lanes[name]
}

const functions = {
  canRun,
  /** Reads only the file's header, and throws if it has none. */
  async inspect(path: string): Promise<{ canChat: boolean; trainedContext: number }> {
    const info = await readGgufFileInfo(path, { sourceType: 'filesystem', readTensorInfo: false, logWarnings: false })
    const { tokenizer } = info.metadata as { tokenizer?: { chat_template?: string } }
    return {
      canChat: Boolean(tokenizer?.chat_template),
      trainedContext: info.architectureMetadata.context_length ?? Infinity,
    }
  },
  /** `folder` is for what is kept between launches. */
  async load(file: ChatFile, setup: Setup, folder: string): Promise<void> {
    loaded = { ...(await loadEngine(file, setup)), folder }
    if (setup.gpu) await loaded.check()
  },
  check: (): Promise<number> => engine().check(),
  measure: (texts: string[]): number[] => texts.map(engine().prompts.measure),
  warm: (jobId: number, prompt: Prompt, sampling: Sampling | null): Promise<void> =>
    inTurn(jobId, async (signal) => {
      if (signal.aborted) return
      const lane = await laneFor({ prompt, lane: 'conversation' }, signal)
      await lane.warm(engine().prompts.tokens(prompt), sampling, signal)
    }),
  generate: (jobId: number, generation: Generation): Promise<Outcome> =>
    inTurn(jobId, async (signal) => {
      const lane = await laneFor(generation, signal)
      const tokens = engine().prompts.tokens(generation.prompt)
      return lane.generate(tokens, generation.sampling, signal, (...piece) => void parent.text.asEvent(jobId, ...piece))
    }),
  cancel: (jobId: number): void => jobs.get(jobId)?.abort(),
}

export type ChatProcess = typeof functions

const parent = serveParent<{ text: (jobId: number, text: string, evaluatedTokens: number) => void }>(functions)
