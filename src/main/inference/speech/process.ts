import { availableParallelism } from 'node:os'
import {
  AutoProcessor,
  env,
  WhisperForConditionalGeneration,
  type PreTrainedModel,
  type Processor,
  type Tensor,
} from '@huggingface/transformers'
import { SAMPLE_RATE } from '../../../shared/dictation-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { serveParent } from '../parent.ts'
import { spokenWords } from './spoken-words.ts'

const MAX_THREADS = 4

/** More than anyone can say, so only a model that is going round in a circle reaches it. */
const TOKENS_A_SECOND = 10
const SPARE_TOKENS = 16

env.allowRemoteModels = false
env.useFSCache = false

let loaded: { processor: Processor; model: PreTrainedModel } | undefined

const functions = {
  async load(folder: string): Promise<void> {
    const processor = await AutoProcessor.from_pretrained(folder)
    const model = await WhisperForConditionalGeneration.from_pretrained(folder, {
      dtype: 'q8',
      session_options: {
        intraOpNumThreads: Math.min(MAX_THREADS, Math.ceil(availableParallelism() / 2)),
        interOpNumThreads: 1,
        // The arena can outgrow what Electron allows.
        enableCpuMemArena: false,
      },
    })
    loaded = { processor, model }
  },

  async transcribe(samples: Float32Array, language: Language): Promise<string> {
    if (!loaded) throw new Error('The speech model is not loaded.')
    const { processor, model } = loaded
    const { input_features: inputs } = (await processor(samples)) as { input_features: Tensor }
    const limit = SPARE_TOKENS + Math.ceil((TOKENS_A_SECOND * samples.length) / SAMPLE_RATE)
    // Left free to write brackets, Whisper names a noise in them. Forbidden to, it makes up words for it.
    const options = { inputs, language, task: 'transcribe', max_new_tokens: limit, suppress_tokens: [] }
    const tokens = (await model.generate(options)) as Tensor
    const [text = ''] = processor.batch_decode(tokens, { skip_special_tokens: true })
    return spokenWords(text, { wasCutOff: tokens.size > limit })
  },
}

export type SpeechProcess = typeof functions

serveParent(functions)
