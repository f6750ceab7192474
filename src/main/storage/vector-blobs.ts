/** A byte for each number. The scale is dropped, since only the direction counts. */
export function packVector(vector: Float32Array): Buffer {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE)
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((value / largest) * 127)).buffer)
}

/** Back to a vector of length one. */
export function unpackVector(blob: Buffer): Float32Array {
  const vector = new Float32Array(new Int8Array(blob.buffer, blob.byteOffset, blob.length))
  // Plain loops, since every change to the view unpacks dozens of these and callbacks are several times slower.
  let squares = 0
  for (const value of vector) squares += value * value
  const length = Math.sqrt(squares) || 1
  for (let index = 0; index < vector.length; index++) vector[index] = (vector[index] as number) / length
  return vector
}
