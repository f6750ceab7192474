import type { Language } from '../../../shared/vocabulary.ts'
import { startChild, type Child, type Spawn } from '../child.ts'
import { supervise } from '../supervised.ts'
import type { ChatProcess } from './process.ts'

export interface Prompt {
  system: string
  exchanges: { message: string; reply: string }[]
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

export interface ChatFile {
  path: string
  contextSize: number
  languages: Language[]
}

export interface ChatModel {
  contextSize: number
  languages: Language[]
  /** The most tokens that each text can take in a prompt, with the template around it. */
  measure: (texts: string[]) => Promise<number[]>
  /** Evaluates a prompt ahead of need. It changes how soon a reply starts, never what the model is asked. */
  warm: (prompt: Prompt, signal: AbortSignal) => Promise<void>
  generate: (generation: Generation, signal: AbortSignal, onText: (text: string) => void) => Promise<Outcome>
}

export function createChatModel(spawn: Spawn, file: ChatFile, onPhase: () => void) {
  const listeners = new Map<number, (text: string) => void>()
  const functions = { text: (jobId: number, text: string) => listeners.get(jobId)?.(text) }
  const process = supervise<ChatProcess>({
    start: (onExit) => startChild(spawn, 'chat', { functions, onExit }),
    load: (child) => child.call.load(file),
    onPhase,
  })
  let lastJobId = 0

  async function job<Value>(signal: AbortSignal, run: (child: Child<ChatProcess>, jobId: number) => Promise<Value>) {
    const child = await process.ready()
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

  const model: ChatModel = {
    contextSize: file.contextSize,
    languages: file.languages,
    measure: async (texts) => (await process.ready()).call.measure(texts),
    warm: (prompt, signal) => job(signal, (child, jobId) => child.call.warm(jobId, prompt)),
    generate: (generation, signal, onText) =>
      job(signal, (child, jobId) => {
        listeners.set(jobId, onText)
        return child.call.generate(jobId, generation)
      }),
  }
  return { model, process }
}
