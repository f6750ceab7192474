import { LlamaGrammarEvaluationState, TokenBias, type LlamaContextSequence, type Token } from 'node-llama-cpp'
import type { Sampling } from './chat-model.ts'

/** Evaluation cannot be interrupted, so it goes in slices of about this long. */
const SLICE_MS = 120
const REPEAT_WINDOW = 64

/** One cache of evaluated tokens. A job reuses whatever start it shares with the job before. */
export function createLane(sequence: LlamaContextSequence) {
  const { model } = sequence
  let sliceSize = 8

  /** Evaluates what the cache lacks of `tokens`, up to `end`, having dropped anything else. */
  async function catchUp(tokens: Token[], end: number, signal: AbortSignal): Promise<void> {
    await sequence.adaptStateToTokens(tokens.slice(0, end), false)
    while (sequence.nextTokenIndex < end && !signal.aborted) {
      const slice = tokens.slice(sequence.nextTokenIndex, Math.min(end, sequence.nextTokenIndex + sliceSize))
      const started = performance.now()
      await sequence.evaluateWithoutGeneratingNewTokens(slice)
      if (slice.length === sliceSize) {
        sliceSize = Math.max(8, Math.min(256, Math.round((sliceSize * SLICE_MS) / (performance.now() - started))))
      }
    }
  }

  async function grammarFor(field: string): Promise<LlamaGrammarEvaluationState> {
    const grammar = await model.llama.createGrammar({
      grammar: String.raw`root ::= "{\"${field}\":" ("null" | "\"" [^"\\\x00-\x1f]+ "\"") "}"`,
    })
    return new LlamaGrammarEvaluationState({ model, grammar })
  }

  return {
    /** Leaves the last token, whose evaluation yields the reply's first. */
    warm: (tokens: Token[], signal: AbortSignal) => catchUp(tokens, tokens.length - 1, signal),

    async generate(tokens: Token[], sampling: Sampling, signal: AbortSignal, onText: (text: string) => void) {
      const cached = Math.min(sequence.compareContextTokens(tokens).firstDifferentIndex, tokens.length - 1)
      // The last slice goes in with the first token's own pass.
      await catchUp(tokens, Math.max(cached, tokens.length - sliceSize), signal)
      const outcome = { evaluatedTokens: tokens.length - cached, isComplete: false }
      if (signal.aborted) return outcome

      const maxTokens = Math.min(sampling.maxTokens, sequence.contextSize - tokens.length - 1)
      const written: Token[] = []
      let decoded = 0
      const [opening, unbiased] = [TokenBias.for(model), TokenBias.for(model)]
      for (const word of sampling.bannedOpenings) opening.set(model.tokenize(word).slice(0, 1), 'never')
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
        const text = model.detokenize(written.slice(decoded), false, written.slice(0, decoded))
        // A letter such as "å" can take two tokens.
        if (!text.endsWith('\uFFFD')) {
          decoded = written.length
          onText(text)
        }
        if (written.length >= maxTokens || isAborted(signal)) return outcome
      }
      return { ...outcome, isComplete: true }
    },
  }
}

/** A call, because the compiler takes `aborted` to be unchanged across an await. */
function isAborted(signal: AbortSignal): boolean {
  return signal.aborted
}
