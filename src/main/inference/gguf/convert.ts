import { open, rename, type FileHandle } from 'node:fs/promises'
import { join } from 'node:path'
import { GGMLQuantizationType } from '@huggingface/gguf'
import { ggufMetadata, readJson, type LlamaConfig } from './metadata.ts'
import { fromBf16, interleaveHeads, q8Size, toQ8 } from './quantize.ts'

const ALIGNMENT = 32

/** The publisher's tensor names, and llama.cpp's. There is no output tensor: it is tied to the embedding. */
const NAMES: Record<string, string> = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
}

interface Tensor {
  name: string
  shape: number[]
  start: number
  bytes: number
}

/** Writes a SmolLM2 model's BF16 weights as a Q8_0 GGUF file, a tensor at a time. */
export async function convertToGguf(folder: string, destination: string): Promise<void> {
  const config = await readJson<LlamaConfig>(folder, 'config.json')
  const partial = `${destination}.part`
  {
    await using input = await open(join(folder, 'model.safetensors'))
    await using output = await open(partial, 'w')
    const tensors = await listTensors(input)
    await output.appendFile(
      padded(Buffer.concat([await ggufMetadata(folder, config, tensors.length), tensorTable(tensors)])),
    )
    for (const tensor of tensors) {
      await output.appendFile(padded(encode(tensor, fromBf16(await read(input, tensor.start, tensor.bytes)), config)))
    }
    await output.sync()
  }
  await rename(partial, destination)
}

async function read(file: FileHandle, position: number, bytes: number): Promise<Buffer> {
  return (await file.read(Buffer.alloc(bytes), 0, bytes, position)).buffer
}

async function listTensors(file: FileHandle): Promise<Tensor[]> {
  const headerBytes = Number((await read(file, 0, 8)).readBigUInt64LE())
  type Header = Record<string, { shape: number[]; data_offsets: [number, number] }>
  const header = JSON.parse((await read(file, 8, headerBytes)).toString()) as Header

  return Object.entries(header).flatMap(([source, { shape, data_offsets }]) => {
    const [, layer, part = ''] = /^model\.(?:layers\.(\d+)\.)?(?:\w+\.)?(\w+)\.weight$/.exec(source) ?? []
    const name = NAMES[part]
    if (!name) return []
    const [start, end] = data_offsets
    return {
      name: `${layer ? `blk.${layer}.` : ''}${name}.weight`,
      shape,
      start: 8 + headerBytes + start,
      bytes: end - start,
    }
  })
}

const isMatrix = (tensor: Tensor) => tensor.shape.length === 2
const aligned = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT
const padded = (bytes: Uint8Array) => Buffer.concat([bytes], aligned(bytes.length))

function encode(tensor: Tensor, weights: Float32Array, config: LlamaConfig): Uint8Array {
  if (!isMatrix(tensor)) return new Uint8Array(weights.buffer)
  const [rows = 0] = tensor.shape
  if (tensor.name.includes('attn_q.')) return toQ8(interleaveHeads(weights, rows, config.num_attention_heads))
  if (tensor.name.includes('attn_k.')) return toQ8(interleaveHeads(weights, rows, config.num_key_value_heads))
  return toQ8(weights)
}

function tensorTable(tensors: Tensor[]): Buffer {
  const uint32 = (value: number) => new Uint8Array(Uint32Array.of(value).buffer)
  const uint64 = (value: number) => new Uint8Array(BigUint64Array.of(BigInt(value)).buffer)
  const fields: Uint8Array[] = []
  let offset = 0
  for (const tensor of tensors) {
    const count = tensor.bytes / 2
    fields.push(uint64(tensor.name.length), Buffer.from(tensor.name))
    fields.push(uint32(tensor.shape.length), ...tensor.shape.toReversed().map(uint64))
    fields.push(uint32(isMatrix(tensor) ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32), uint64(offset))
    offset += aligned(isMatrix(tensor) ? q8Size(count) : count * 4)
  }
  return Buffer.concat(fields)
}
