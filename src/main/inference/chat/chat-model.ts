import type { Language } from '../../../shared/vocabulary.ts'
import { CannotRunError, startChild, type Child, type Spawn } from '../child.ts'
import { supervise } from '../supervised.ts'
import type { ChatProcess } from './process.ts'
import type { Tuning } from './tuning.ts'

export interface Prompt {
  system: string
  exchanges: { message: string; reply: string }[]
  /** How many of the exchanges are the same for everyone, and may be kept on disk with the system text. */
  fixedExchanges?: number
  /** The message to answer. Null when only the past is being evaluated ahead. */
  message: string | null
}

export interface Sampling {
  maxTokens: number
  temperature: number
  repeatPenalty: number
  seed: number
  /** Words that the reply may not start with. */
  bannedOpenings: string[]
  /** Holds the reply, by a grammar, to a JSON object with this one field: a string or null. */
  jsonField?: string
}

export interface Generation {
  prompt: Prompt
  lane: 'conversation' | 'background'
  sampling: Sampling
}

export interface Outcome {
  /** False when it was cancelled or ran out of tokens. */
  isComplete: boolean
  /** The part of the prompt that was not in the cache. */
  evaluatedTokens: number
}

/** With each piece comes the part of the prompt that had to be evaluated first, in tokens. */
export type OnText = (text: string, evaluatedTokens: number) => void

export interface ChatFile {
  path: string
  contextSize: number
  languages: Language[]
  writesSummaries: boolean
}

export interface ChatModel {
  contextSize: number
  languages: Language[]
  writesSummaries: boolean
  /** The most tokens that each text can take in a prompt, with the template around it. */
  measure: (texts: string[]) => Promise<number[]>
  /** Evaluates a prompt ahead of need, and with `sampling` begins its reply. It never changes what the model is asked. */
  warm: (prompt: Prompt, sampling: Sampling | null, signal: AbortSignal) => Promise<void>
  generate: (generation: Generation, signal: AbortSignal, onText: OnText) => Promise<Outcome>
}

export function createChatModel(spawn: Spawn, file: ChatFile, tuning: Tuning, onPhase: () => void) {
  const listeners = new Map<number, OnText>()
  const functions = { text: (jobId: number, ...piece: Parameters<OnText>) => listeners.get(jobId)?.(...piece) }
  const process = supervise<ChatProcess>({
    start: (onExit) => startChild(spawn, 'chat', { functions, onExit }),
    load: ({ call }) =>
      call.load(file, tuning.setup(), tuning.folder).catch(async (error: unknown) => {
        throw (await call.canRun().catch(() => true)) ? error : new CannotRunError()
      }),
    onPhase() {
      if (['failed', 'stopped'].includes(process.phase())) tuning.leaveGpu()
      onPhase()
    },
  })
  /** Of the last texts measured, which are nearly all of the next ones. */
  let sizes = new Map<string, number | undefined>()
  let lastJobId = 0

  /** A graphics processor that fails to load has been left by then, so she never sees that failure. */
  function ready() {
    return tuning.setup().gpu ? process.ready().catch(() => process.ready()) : process.ready()
  }

  async function job<Value>(signal: AbortSignal, run: (child: Child<ChatProcess>, jobId: number) => Promise<Value>) {
    const child = await ready()
    signal.throwIfAborted()
    const jobId = ++lastJobId
    const cancel = () => void child.call.cancel(jobId).catch(() => undefined)
    signal.addEventListener('abort', cancel)
    try {
      return await run(child, jobId)
    } finally {
      signal.removeEventListener('abort', cancel)
      listeners.delete(jobId)
    }
  }

  async function measure(texts: string[]): Promise<number[]> {
    const known = new Map(sizes)
    const unknown = texts.filter((text) => !known.has(text))
    const measured = unknown.length > 0 ? await (await ready()).call.measure(unknown) : []
    for (const [index, text] of unknown.entries()) known.set(text, measured[index])
    sizes = new Map(texts.map((text) => [text, known.get(text)]))
    return texts.map((text) => known.get(text) ?? Infinity)
  }

  const model: ChatModel = {
    contextSize: file.contextSize,
    writesSummaries: file.writesSummaries,
    languages: file.languages,
    measure,
    warm: (prompt, sampling, signal) => job(signal, (child, jobId) => child.call.warm(jobId, prompt, sampling)),
    generate: (generation, signal, onText) =>
      job(signal, (child, jobId) => {
        listeners.set(jobId, onText)
        return child.call.generate(jobId, generation)
      }),
  }
  return { model, process }
}
