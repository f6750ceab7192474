import { LogitsProcessor, softmax, type PreTrainedTokenizer, type Tensor } from '@huggingface/transformers'
import type { Language } from '../../../shared/vocabulary.ts'

/** The threshold in Whisper's own transcriber. */
const LIKELY_NO_SPEECH = 0.6

/**
 * Writes the tokens that open a transcript. Whisper says how likely it is that nobody spoke only in place of the first of
 * them, which the library would skip. If nobody did, the transcript ends there, before words are made up for the noise.
 */
export class Opening extends LogitsProcessor {
  private readonly tokens: number[]
  private readonly noSpeech: number
  private readonly end: number

  constructor(tokenizer: PreTrainedTokenizer, language: Language) {
    super()
    const idOf = (name: string) => tokenizer.convert_tokens_to_ids(`<|${name}|>`)
    this.tokens = [language, 'transcribe', 'notimestamps'].map(idOf)
    this.noSpeech = idOf('nocaptions')
    this.end = idOf('endoftext')
  }

  override _call([written = []]: bigint[][], logits: Tensor): Tensor {
    const scores = logits.data as Float32Array
    const isNoise = written.length === 1 && (softmax(scores)[this.noSpeech] ?? 0) > LIKELY_NO_SPEECH
    const next = isNoise ? this.end : this.tokens[written.length - 1]
    if (next !== undefined) scores.fill(-Infinity)[next] = 0
    return logits
  }
}
