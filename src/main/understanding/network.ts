import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { crc32, gunzipSync } from 'node:zlib'

/** A table of weights, a byte each, in steps of `scale`. */
interface Table {
  columns: number
  scale: number
  values: Int8Array
}

/** The weights of a dense layer, a row for each unit, with its bias last. */
interface Layer {
  columns: number
  values: Float32Array
}

/**
 * Two small models whose scores are added, because they err on different messages: a linear one over bags of features,
 * and a convolution that reads three words at a time. models/fit/train.py is the same computation, for fitting.
 */
export interface Network {
  bag: Table
  linear: Layer
  pieces: Table
  convolution: Layer
  numeric: Layer
  hidden: Layer
  output: Layer
}

export interface Input {
  /** Hashed features in groups. Each group counts the same, however long the message. */
  bags: number[][]
  /** Each word as the hashes of its pieces. */
  words: number[][]
  numbers: number[]
}

export function inputOf(bags: string[][], words: string[][], numbers: Iterable<number>): Input {
  const hashed = (features: string[]) => [...new Set(features)].map((feature) => crc32(feature))
  return { bags: bags.map(hashed), words: words.map(hashed), numbers: [...numbers] }
}

export function dot(first: Float32Array, second: Float32Array, offset = 0): number {
  let sum = 0
  for (let index = 0; index < first.length; index++)
    sum += (first[index] as number) * (second[offset + index] as number)
  return sum
}

function addRows(sum: Float32Array, { columns, scale, values }: Table, hashes: number[]): Float32Array {
  const weight = scale / Math.sqrt(hashes.length)
  for (const hash of hashes) {
    const row = (hash % (values.length / columns)) * columns
    for (let column = 0; column < columns; column++)
      (sum[column] as number) += weight * (values[row + column] as number)
  }
  return sum
}

function apply({ columns, values }: Layer, inputs: Float32Array): Float32Array {
  const units = new Float32Array(values.length / columns)
  for (let unit = 0; unit < units.length; unit++) {
    units[unit] = dot(inputs, values, unit * columns) + (values[(unit + 1) * columns - 1] as number)
  }
  return units
}

const positive = (values: Float32Array) => values.map((value) => Math.max(0, value))
const joined = (first: Iterable<number>, second: Iterable<number>) => Float32Array.of(...first, ...second)

/** The strongest response of each filter to any three words in a row. */
function strongestPhrases({ pieces, convolution }: Network, words: number[][]): Float32Array {
  const size = pieces.columns
  const vectors = new Float32Array((words.length + 2) * size)
  words.forEach((word, index) => addRows(vectors.subarray((index + 1) * size), pieces, word))
  const strongest = new Float32Array(convolution.values.length / convolution.columns)
  for (let index = 0; index < words.length; index++) {
    const responses = apply(convolution, vectors.subarray(index * size, (index + 3) * size))
    for (let unit = 0; unit < strongest.length; unit++)
      strongest[unit] = Math.max(strongest[unit] as number, responses[unit] as number)
  }
  return strongest
}

/** A probability for each output. */
export function predict(network: Network, { bags, words, numbers }: Input): Float32Array {
  const bag = bags.reduce<Float32Array>(
    (sum, hashes) => addRows(sum, network.bag, hashes),
    new Float32Array(network.bag.columns),
  )
  const wide = apply(network.linear, joined(bag, numbers))
  const features = joined(
    strongestPhrases(network, words),
    positive(apply(network.numeric, Float32Array.from(numbers))),
  )
  const deep = apply(network.output, joined(features, positive(apply(network.hidden, features))))

  const scores = wide.map((score, output) => score + (deep[output] as number))
  const highest = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - highest))
  const total = odds.reduce((sum, value) => sum + value)
  return odds.map((value) => value / total)
}

/** The file is gzipped: a line of JSON that lists the parts, then their bytes in that order. */
export function readNetwork(path: string): Network {
  const file = gunzipSync(readFileSync(path))
  let at = file.indexOf('\n') + 1
  const parts = JSON.parse(file.toString('utf8', 0, at)) as {
    name: string
    columns: number
    bytes: number
    scale?: number
  }[]
  const entries = parts.map(({ name, columns, bytes, scale }) => {
    const { buffer } = new Uint8Array(file.subarray(at, (at += bytes)))
    return [name, { columns, scale, values: scale ? new Int8Array(buffer) : new Float32Array(buffer) }]
  })
  return Object.fromEntries(entries) as Network
}

const loaded = new Map<string, Network>()

export const NETWORKS = ['intents', 'verbs', 'boundaries', 'relations'] as const

/** Read on first use, so that the window does not wait for it. */
export function fitted(name: (typeof NETWORKS)[number]): Network {
  const network = loaded.get(name) ?? readNetwork(createRequire(import.meta.url).resolve(`#models/fitted/${name}.bin`))
  loaded.set(name, network)
  return network
}
