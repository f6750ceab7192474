import { writeFileSync } from 'node:fs'
import { serialize } from 'node:v8'
import { gzipSync } from 'node:zlib'
import { activations, predict, type Input, type Network } from '../../src/main/understanding/network.ts'

export interface Example {
  input: Input
  /** The outputs that count as right. A public row may give only the category, and so allow several. */
  targets: number[]
  weight: number
}

export interface Training {
  outputs: number
  buckets: number
  hiddenUnits: number
  epochs: number
  wordRate: number
  numberRate: number
  /** The share of word features, and of numbers and hidden units, that each step hides. */
  wordDropout: number
  numberDropout: number
  /** The share of steps that see no numbers at all, so that the words can decide alone. */
  wordsOnlyShare: number
  /** Sets of outputs that learn from each other's examples. */
  families?: number[][]
}

/** Seeded, so that a fit can be repeated. */
export function randomFrom(seed: number): () => number {
  let state = seed
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

/** Stochastic gradient descent on the cross-entropy, with a step that falls to nothing. */
export function train(examples: Example[], training: Training): Network {
  const { outputs, buckets, hiddenUnits, epochs, families = [] } = training
  const random = randomFrom(1)
  const size = examples[0]?.input.numbers.length ?? 0
  const width = size + hiddenUnits + 1
  const network = {
    outputs,
    wordScale: 1,
    words: new Float32Array(buckets * outputs),
    hidden: Float32Array.from({ length: hiddenUnits * (size + 1) }, () => (random() - 0.5) * Math.sqrt(6 / size)),
    output: new Float32Array(outputs * width),
  }
  const hide = (values: Float32Array, share: number) =>
    values.map((value) => (random() < share ? 0 : value / (1 - share)))
  const seen = new Float32Array(buckets)
  for (const { input } of examples) for (const hash of input.hashes) (seen[hash % buckets] as number) += 1
  // A rare feature takes larger steps, as its inverse document frequency would give it.
  const rarity = seen.map((count) => Math.log(examples.length / (count + 10)) / Math.log(examples.length / 10))

  const steps = epochs * examples.length
  for (let step = 0; step < steps; step++) {
    const { input, targets, weight } = examples[Math.floor(random() * examples.length)] as Example
    const rate = weight * (1 - step / steps)
    const numbers =
      random() < training.wordsOnlyShare ? new Float32Array(size) : hide(input.numbers, training.numberDropout)
    const weights = hide(input.weights, training.wordDropout)
    const values = activations(network, numbers)
    const probabilities = predict(network, { hashes: input.hashes, weights, numbers }, values)

    const right = targets.reduce((sum, target) => sum + (probabilities[target] as number), 1e-12)
    const errors = probabilities.map(
      (probability, output) => probability - (targets.includes(output) ? probability / right : 0),
    )
    const shared = errors.slice()
    for (const family of families) {
      const error = family.reduce((sum, output) => sum + (errors[output] as number), 0)
      for (const output of family) (shared[output] as number) += error
    }

    for (let feature = 0; feature < weights.length; feature++) {
      const bucket = (input.hashes[feature] as number) % buckets
      addTo(
        network.words,
        bucket * outputs,
        shared,
        -rate * training.wordRate * (weights[feature] as number) * (rarity[bucket] as number),
      )
    }
    const blame = new Float32Array(hiddenUnits)
    for (let output = 0; output < outputs; output++) {
      const error = errors[output] as number
      if (Math.abs(error) > 1e-4)
        addTo(blame, 0, network.output.subarray(output * width + size, (output + 1) * width - 1), error)
      addTo(network.output, output * width, values, -rate * training.numberRate * (shared[output] as number))
    }
    const biased = Float32Array.of(...numbers, 1)
    for (let unit = 0; unit < hiddenUnits; unit++) {
      if (values[size + unit])
        addTo(network.hidden, unit * (size + 1), biased, -rate * training.numberRate * (blame[unit] as number))
    }
  }

  const wordScale = network.words.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-9) / 127
  return { ...network, wordScale, words: Int8Array.from(network.words, (value) => Math.round(value / wordScale)) }
}

function addTo(target: Float32Array, offset: number, values: Float32Array, factor: number): void {
  if (Math.abs(factor) < 1e-6) return
  for (let index = 0; index < values.length; index++)
    (target[offset + index] as number) += factor * (values[index] as number)
}

export function saveNetwork(name: string, network: Network): void {
  writeFileSync(new URL(`../fitted/${name}.bin`, import.meta.url), gzipSync(serialize(network), { level: 9 }))
}
