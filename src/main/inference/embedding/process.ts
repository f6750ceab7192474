import {
  AutoModel,
  AutoTokenizer,
  env,
  mean_pooling,
  type PreTrainedModel,
  type PreTrainedTokenizer,
  type Tensor,
} from '@huggingface/transformers'
import { serveParent } from '../parent.ts'

/** The model was trained on passages of this length, and the time grows with it. */
const MAX_TOKENS = 128

env.allowRemoteModels = false
env.useFSCache = false

let loaded: { tokenizer: PreTrainedTokenizer; model: PreTrainedModel } | undefined

const functions = {
  async load(folder: string): Promise<void> {
    const tokenizer = await AutoTokenizer.from_pretrained(folder)
    const model = await AutoModel.from_pretrained(folder, {
      dtype: 'q8',
      // A second thread slows the chat model far more than it helps here. The arena can outgrow what Electron allows.
      session_options: { intraOpNumThreads: 1, interOpNumThreads: 1, enableCpuMemArena: false },
    })
    loaded = { tokenizer, model }
  },

  async embed(text: string): Promise<Float32Array> {
    if (!loaded) throw new Error('The embedding model is not loaded.')
    const inputs = loaded.tokenizer(text, { truncation: true, max_length: MAX_TOKENS })
    // The library truncates after adding the closing token, which the model was trained always to see.
    ;(inputs.input_ids.data as BigInt64Array).fill(BigInt(loaded.tokenizer.sep_token_id), -1)
    const output = (await loaded.model(inputs)) as { last_hidden_state: Tensor }
    return mean_pooling(output.last_hidden_state, inputs.attention_mask).normalize(2, -1).data as Float32Array
  },
}

export type EmbeddingProcess = typeof functions

serveParent(functions)
