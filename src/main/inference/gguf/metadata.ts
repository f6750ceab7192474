import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { GGUFValueType, serializeGgufMetadata, type GGUFTypedMetadata } from '@huggingface/gguf'

export interface LlamaConfig {
  hidden_size: number
  intermediate_size: number
  max_position_embeddings: number
  num_attention_heads: number
  num_hidden_layers: number
  num_key_value_heads: number
  rms_norm_eps: number
  rope_theta: number
  vocab_size: number
  bos_token_id: number
  eos_token_id: number
}

interface TokenizerFile {
  added_tokens: { id: number; special: boolean }[]
  model: { vocab: Record<string, number>; merges: string[] }
}

const NORMAL_TOKEN = 1
const CONTROL_TOKEN = 3
const MOSTLY_Q8_0 = 7

/** The files are pinned by their hashes, so their shape is known. */
export async function readJson<Shape>(folder: string, name: string): Promise<Shape> {
  return JSON.parse(await readFile(join(folder, name), 'utf8')) as Shape
}

/** The start of a GGUF file, up to its tensor table: a SmolLM2 model's sizes, tokenizer and chat template. */
export async function ggufMetadata(folder: string, config: LlamaConfig, tensorCount: number): Promise<Uint8Array> {
  const tokenizer = await readJson<TokenizerFile>(folder, 'tokenizer.json')
  const { chat_template } = await readJson<{ chat_template: string }>(folder, 'tokenizer_config.json')
  const tokens = Object.entries(tokenizer.model.vocab)
    .sort(([, first], [, second]) => first - second)
    .map(([token]) => token)
  const controls = new Set(tokenizer.added_tokens.filter(({ special }) => special).map(({ id }) => id))

  const { ARRAY, BOOL, FLOAT32, INT32, STRING, UINT32, UINT64 } = GGUFValueType
  const text = (value: string) => ({ value, type: STRING })
  const whole = (value: number) => ({ value, type: UINT32 })
  const real = (value: number) => ({ value, type: FLOAT32 })
  const metadata = {
    version: whole(3),
    tensor_count: { value: BigInt(tensorCount), type: UINT64 },
    'general.architecture': text('llama'),
    'general.file_type': whole(MOSTLY_Q8_0),
    'llama.block_count': whole(config.num_hidden_layers),
    'llama.context_length': whole(config.max_position_embeddings),
    'llama.embedding_length': whole(config.hidden_size),
    'llama.feed_forward_length': whole(config.intermediate_size),
    'llama.vocab_size': whole(config.vocab_size),
    'llama.attention.head_count': whole(config.num_attention_heads),
    'llama.attention.head_count_kv': whole(config.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': real(config.rms_norm_eps),
    'llama.rope.dimension_count': whole(config.hidden_size / config.num_attention_heads),
    'llama.rope.freq_base': real(config.rope_theta),
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text('smollm'),
    'tokenizer.ggml.tokens': { value: tokens, type: ARRAY, subType: STRING },
    'tokenizer.ggml.token_type': {
      value: tokens.map((_, id) => (controls.has(id) ? CONTROL_TOKEN : NORMAL_TOKEN)),
      type: ARRAY,
      subType: INT32,
    },
    'tokenizer.ggml.merges': { value: tokenizer.model.merges, type: ARRAY, subType: STRING },
    'tokenizer.ggml.bos_token_id': whole(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': whole(config.eos_token_id),
    'tokenizer.ggml.add_bos_token': { value: false, type: BOOL },
    'tokenizer.chat_template': text(chat_template),
  }
  // No padding yet, because the tensor table follows directly.
  return serializeGgufMetadata(metadata as unknown as GGUFTypedMetadata, { alignment: 1 })
}
