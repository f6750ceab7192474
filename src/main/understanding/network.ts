import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { deserialize } from 'node:v8'
import { crc32, gunzipSync } from 'node:zlib'

/** A linear model over word features, beside one hidden layer over numeric ones. `npm run fit` makes them. */
export interface Network<Words extends ArrayLike<number> = Int8Array> {
  outputs: number
  /** A row of `outputs` weights for each hash bucket, in steps of `wordScale`. */
  words: Words
  wordScale: number
  /** A row for each hidden unit: a weight for each numeric input, then a bias. */
  hidden: Float32Array
  /** A row for each output: a weight for each numeric input and hidden unit, then a bias. */
  output: Float32Array
}

export interface Input {
  /** Hashes of word features, and how much each counts. */
  hashes: Uint32Array
  weights: Float32Array
  numbers: Float32Array
}

/** Each group of features gets length one, so that a long message counts no more than a short one. */
export function inputOf(groups: string[][], numbers: ArrayLike<number>): Input {
  const unique = groups.map((group) => [...new Set(group)])
  return {
    hashes: Uint32Array.from(unique.flat(), (feature) => crc32(feature)),
    weights: Float32Array.from(unique.flatMap((group) => group.map(() => group.length ** -0.5))),
    numbers: Float32Array.from(numbers),
  }
}

export function dot(first: Float32Array, second: Float32Array, offset = 0): number {
  let sum = 0
  for (let index = 0; index < first.length; index++)
    sum += (first[index] as number) * (second[offset + index] as number)
  return sum
}

/** The numeric inputs, the hidden units and a one for the bias: what the output rows weigh. */
export function activations({ hidden }: Pick<Network, 'hidden'>, numbers: Float32Array): Float32Array {
  const width = numbers.length + 1
  const units = hidden.length / width
  const values = new Float32Array(width + units)
  values.set(numbers)
  for (let unit = 0; unit < units; unit++) {
    values[numbers.length + unit] = Math.max(
      0,
      dot(numbers, hidden, unit * width) + (hidden[(unit + 1) * width - 1] as number),
    )
  }
  values[values.length - 1] = 1
  return values
}

/** A probability for each output. */
export function predict(
  network: Network<ArrayLike<number>>,
  input: Input,
  values = activations(network, input.numbers),
): Float32Array {
  const { outputs, words, wordScale } = network
  const logits = Float32Array.from({ length: outputs }, (_, output) =>
    dot(values, network.output, output * values.length),
  )
  for (let feature = 0; feature < input.hashes.length; feature++) {
    const row = ((input.hashes[feature] as number) % (words.length / outputs)) * outputs
    const weight = (input.weights[feature] as number) * wordScale
    for (let output = 0; output < outputs; output++)
      (logits[output] as number) += weight * (words[row + output] as number)
  }
  const largest = Math.max(...logits)
  const odds = logits.map((logit) => Math.exp(logit - largest))
  const total = odds.reduce((sum, value) => sum + value)
  return odds.map((value) => value / total)
}

const loaded = new Map<string, Network>()

/** Read on first use, so that the window does not wait for it. */
export function fitted(name: string): Network {
  const network =
    loaded.get(name) ??
    (deserialize(
      gunzipSync(readFileSync(createRequire(import.meta.url).resolve(`#models/fitted/${name}.bin`))),
    ) as Network)
  loaded.set(name, network)
  return network
}
