/** A byte for each number. The scale is dropped, since only the direction counts. */
export function packVector(vector: Float32Array): Buffer {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE)
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((value / largest) * 127)).buffer)
}

/** Back to a vector of length one. */
export function unpackVector(blob: Buffer): Float32Array {
  const vector = new Float32Array(new Int8Array(blob.buffer, blob.byteOffset, blob.length))
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1
  return vector.map((value) => value / length)
}
