import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { LlamaGrammarEvaluationState, TokenBias, type LlamaContextSequence, type Token } from 'node-llama-cpp'
import type { OnText, Outcome, Sampling } from './chat-model.ts'

/** Evaluation cannot be interrupted, so it goes in batches that are sized, by timing them, to take about this long. */
const SLICE = { ms: 80, fewestTokens: 4, mostTokens: 256 }
const REPEAT_WINDOW = 64
/** Enough for a whole first word. */
const TOKENS_AHEAD = 3
/** Once that word is sent, the window gets the processor for this long to show it. */
const PAINT_MS = 25

export type Lane = ReturnType<typeof createLane>

/** One cache of evaluated tokens. A job reuses whatever start it shares with the job before. */
export function createLane(sequence: LlamaContextSequence, beforeEvaluating: () => void) {
  const { model } = sequence
  let sliceSize = 2 * SLICE.fewestTokens
  /** The start of the reply to her draft. It is used only if exactly that prompt is then sent. */
  let ahead: { request: ReturnType<typeof requestOf>; written: Token[] } | null = null

  const cachedOf = (tokens: Token[]) => sequence.compareContextTokens(tokens).firstDifferentIndex

  /** Evaluates what the cache lacks of `tokens`, having dropped anything else. */
  async function catchUp(tokens: Token[], signal: AbortSignal): Promise<void> {
    // The library would make room by dropping the start, and the loop below would never reach the end.
    if (tokens.length >= sequence.contextSize) throw new Error('The prompt is longer than the model can read.')
    await sequence.adaptStateToTokens(tokens, false)
    while (sequence.nextTokenIndex < tokens.length && !signal.aborted) {
      const slice = tokens.slice(sequence.nextTokenIndex, sequence.nextTokenIndex + sliceSize)
      beforeEvaluating()
      const started = performance.now()
      await sequence.evaluateWithoutGeneratingNewTokens(slice)
      const fitting = Math.round((sliceSize * SLICE.ms) / (performance.now() - started))
      if (slice.length === sliceSize) sliceSize = Math.max(SLICE.fewestTokens, Math.min(SLICE.mostTokens, fitting))
    }
  }

  async function grammarFor(field: string): Promise<LlamaGrammarEvaluationState> {
    const grammar = await model.llama.createGrammar({
      grammar: String.raw`root ::= "{\"${field}\":" ("null" | "\"" [^"\\\x00-\x1f]+ "\"") "}"`,
    })
    return new LlamaGrammarEvaluationState({ model, grammar })
  }

  /** Adds to `written`, up to `most` tokens. Returns whether the model chose to end. */
  async function write(
    prompt: Token[],
    written: Token[],
    most: number,
    sampling: Sampling,
    signal: AbortSignal,
    onToken?: () => void,
  ) {
    const tokens = [...prompt, ...written]
    // A pass has a fixed cost too, so up to two slices go in with the first token's own.
    await catchUp(
      tokens.slice(0, Math.max(Math.min(cachedOf(tokens), tokens.length - 1), tokens.length - 2 * sliceSize)),
      signal,
    )
    const isOver = () => signal.aborted || written.length >= most
    if (isOver()) return false

    const [opening, unbiased] = [TokenBias.for(model), TokenBias.for(model)]
    for (const word of sampling.bannedOpenings) opening.set(model.tokenize(word).slice(0, 1), 'never')
    beforeEvaluating()
    const stream = sequence.evaluate(tokens.slice(sequence.nextTokenIndex), {
      temperature: sampling.temperature,
      seed: sampling.seed,
      minP: 0.1,
      grammarEvaluationState: sampling.jsonField ? await grammarFor(sampling.jsonField) : undefined,
      tokenBias: () => (written.length === 0 ? opening : unbiased),
      repeatPenalty: { punishTokens: () => written.slice(-REPEAT_WINDOW), penalty: sampling.repeatPenalty },
    })
    for await (const token of stream) {
      written.push(token)
      onToken?.()
      beforeEvaluating()
      if (isOver()) return false
    }
    return true
  }

  return {
    sequence,
    cachedOf,
    catchUp,

    /** With `sampling`, the reply is begun too. */
    async warm(tokens: Token[], sampling: Sampling | null, signal: AbortSignal): Promise<void> {
      if (!sampling) return catchUp(tokens, signal)
      const request = requestOf(tokens, sampling)
      if (!isDeepStrictEqual(ahead?.request, request)) ahead = null
      ahead ??= { request, written: [] }
      await write(tokens, ahead.written, TOKENS_AHEAD, sampling, signal)
    },

    async generate(tokens: Token[], sampling: Sampling, signal: AbortSignal, onText: OnText): Promise<Outcome> {
      const written = ahead && isDeepStrictEqual(ahead.request, requestOf(tokens, sampling)) ? ahead.written : []
      ahead = null
      const evaluatedTokens = written.length > 0 ? 0 : Math.max(1, tokens.length - cachedOf(tokens))
      let decoded = 0
      function send(): void {
        const text = model.detokenize(written.slice(decoded), false, written.slice(0, decoded))
        // A letter such as "å" can take two tokens.
        if (text.endsWith('\uFFFD')) return
        decoded = written.length
        onText(text, evaluatedTokens)
      }

      if (written.length > 0) {
        send()
        await sleep(PAINT_MS)
      }
      const most = Math.min(sampling.maxTokens, sequence.contextSize - tokens.length - 1)
      return { evaluatedTokens, isComplete: await write(tokens, written, most, sampling, signal, send) }
    },
  }
}

/** Any seed is as good as another. */
function requestOf(tokens: Token[], sampling: Sampling) {
  return { tokens, ...sampling, seed: null }
}
