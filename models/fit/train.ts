import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdtempDisposableSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readNetwork, type Input, type Network } from '../../src/main/understanding/network.ts'

export interface Example extends Input {
  /** The outputs that count as right. A public row may give only the category, and so allow several. */
  targets: number[]
  weight: number
}

/** What train.py needs to know of a network. A dropout is the share that each step hides. */
export interface Settings {
  outputs: number
  /** For each output, a name that related outputs share. */
  families: string[]
  bagRows: number
  bagColumns: number
  pieceRows: number
  pieceColumns: number
  filters: number
  numericUnits: number
  hiddenUnits: number
  /** How many of the first numbers are a sentence's vector, which the network must also manage without. */
  vectorNumbers: number
  epochs: number
  bagRate: number
  bagDropout: number
  wordDropout: number
  filterDropout: number
  numberDropout: number
}

/** Fits a network, and keeps it as models/fitted/NAME.bin if it has a name. */
export function train(examples: Iterable<Example>, settings: Settings, name?: string): Network {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'linden-fit-'))
  const input = join(folder.path, 'examples.jsonl')
  const output = name ? `models/fitted/${name}.bin` : join(folder.path, 'network.bin')
  writeFileSync(input, `${JSON.stringify(settings)}\n`)
  for (const example of examples) {
    appendFileSync(
      input,
      `${JSON.stringify({ ...example, numbers: example.numbers.map((value) => Math.round(value * 1000) / 1000) })}\n`,
    )
  }
  execFileSync(process.env.PYTHON ?? 'python3', ['models/fit/train.py', input, output], { stdio: 'inherit' })
  return readNetwork(output)
}

/** Seeded, so that a fit can be repeated. */
export function randomFrom(seed: number): () => number {
  let state = seed
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}
