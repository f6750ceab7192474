const BLOCK = 32
const BLOCK_BYTES = 2 + BLOCK

/** BF16 is the upper half of a 32-bit float. */
export function fromBf16(bytes: Buffer): Float32Array {
  const halves = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2)
  const words = new Uint32Array(halves.length)
  for (let index = 0; index < halves.length; index++) words[index] = (halves[index] ?? 0) << 16
  return new Float32Array(words.buffer)
}

export function q8Size(count: number): number {
  return (count / BLOCK) * BLOCK_BYTES
}

/** Q8_0: each 32 weights become a 16-bit scale and 32 signed bytes. */
export function toQ8(weights: Float32Array): Uint8Array {
  const output = new DataView(new ArrayBuffer(q8Size(weights.length)))
  for (let start = 0, at = 0; start < weights.length; start += BLOCK, at += BLOCK_BYTES) {
    let largest = 0
    for (let index = 0; index < BLOCK; index++) largest = Math.max(largest, Math.abs(weights[start + index] ?? 0))
    output.setFloat16(at, largest / 127, true)
    const factor = largest === 0 ? 0 : 127 / largest
    for (let index = 0; index < BLOCK; index++) {
      output.setInt8(at + 2 + index, Math.round((weights[start + index] ?? 0) * factor))
    }
  }
  return new Uint8Array(output.buffer)
}

/** The publisher pairs a head's row i with row i + half for rotation; llama.cpp pairs neighbours. */
export function interleaveHeads(weights: Float32Array, rows: number, heads: number): Float32Array {
  const columns = weights.length / rows
  const headRows = rows / heads
  const output = new Float32Array(weights.length)
  for (let row = 0; row < rows; row++) {
    const within = row % headRows
    const source = row - within + (within >> 1) + (within % 2) * (headRows / 2)
    output.set(weights.subarray(source * columns, (source + 1) * columns), row * columns)
  }
  return output
}
