import { availableParallelism } from 'node:os'
import {
  AutoFeatureExtractor,
  AutoTokenizer,
  env,
  LogitsProcessorList,
  WhisperForConditionalGeneration,
  type FeatureExtractor,
  type PreTrainedModel,
  type PreTrainedTokenizer,
  type Tensor,
} from '@huggingface/transformers'
import { SAMPLE_RATE } from '../../../shared/dictation-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { serveParent } from '../parent.ts'
import { Opening } from './opening.ts'
import { spokenWords } from './spoken-words.ts'

const MAX_THREADS = 4

/** More than anyone can say, so only a model that is going round in a circle reaches it. */
const TOKENS_A_SECOND = 10
const SPARE_TOKENS = 20

env.allowRemoteModels = false
env.useFSCache = false

let loaded: { featuresOf: FeatureExtractor; tokenizer: PreTrainedTokenizer; model: PreTrainedModel } | undefined

const functions = {
  async load(folder: string): Promise<void> {
    const featuresOf = await AutoFeatureExtractor.from_pretrained(folder)
    const tokenizer = await AutoTokenizer.from_pretrained(folder)
    const model = await WhisperForConditionalGeneration.from_pretrained(folder, {
      dtype: 'q8',
      session_options: {
        intraOpNumThreads: Math.min(MAX_THREADS, Math.ceil(availableParallelism() / 2)),
        interOpNumThreads: 1,
        // The arena can outgrow what Electron allows.
        enableCpuMemArena: false,
      },
    })
    loaded = { featuresOf, tokenizer, model }
  },

  async transcribe(samples: Float32Array, language: Language): Promise<string> {
    if (!loaded) throw new Error('The speech model is not loaded.')
    const { featuresOf, tokenizer, model } = loaded
    const { input_features: inputs } = (await featuresOf(samples)) as { input_features: Tensor }
    const limit = SPARE_TOKENS + Math.ceil((TOKENS_A_SECOND * samples.length) / SAMPLE_RATE)
    const steering = new LogitsProcessorList()
    steering.push(new Opening(tokenizer, language))
    const tokens = (await model.generate({
      inputs,
      decoder_input_ids: [tokenizer.convert_tokens_to_ids('<|startoftranscript|>')],
      logits_processor: steering,
      max_new_tokens: limit,
      // Left free to write brackets, Whisper names a cough in them. Forbidden to, it makes up words for it.
      suppress_tokens: [],
      // The library would forbid an ending at the very place where `Opening` ends a transcript of noise.
      begin_suppress_tokens: [],
    })) as Tensor
    const [text = ''] = tokenizer.batch_decode(tokens, { skip_special_tokens: true })
    return spokenWords(text, { wasCutOff: tokens.size > limit })
  },
}

export type SpeechProcess = typeof functions

serveParent(functions)
