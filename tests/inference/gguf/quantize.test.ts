import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromBf16, interleaveHeads, q8Size, toQ8 } from '../../../src/main/inference/gguf/quantize.ts'

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20_240_611 })

function fromQ8(bytes) {
  const view = new DataView(bytes.buffer)
  return Array.from({ length: (bytes.length / 34) * 32 }, (_, index) => {
    const block = Math.floor(index / 32) * 34
    return view.getFloat16(block, true) * view.getInt8(block + 2 + (index % 32))
  })
}

test('every weight comes back within half a step of its own block', () => {
  const block = fc
    .tuple(fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 32, maxLength: 32 }), fc.nat(5))
    .map(([values, power]) => values.map((value) => Math.fround(value / 10 ** (4 + power))))

  check(fc.array(block, { minLength: 1, maxLength: 4 }), (blocks) => {
    const weights = Float32Array.from(blocks.flat())
    const bytes = toQ8(weights)
    expect(bytes).toHaveLength(q8Size(weights.length))
    fromQ8(bytes).forEach((weight, index) => {
      const step = Math.max(...blocks[index >> 5].map(Math.abs)) / 127
      // The scale is itself rounded, to 16 bits.
      const scaleError = Math.max(step * 2 ** -11, 2 ** -25)
      expect(Math.abs(weight - weights[index])).toBeLessThanOrEqual(step / 2 + 127 * scaleError)
    })
  })
})

test('a block of zeros stays zeros', () => {
  expect(fromQ8(toQ8(new Float32Array(32)))).toEqual(Array(32).fill(0))
})

test('BF16 weights are read exactly', () => {
  expect([...fromBf16(Buffer.from([0x80, 0x3f, 0x20, 0xc0, 0x00, 0x3e]))]).toEqual([1, -2.5, 0.125])
})

test('each head’s two halves are dealt out in turn, a whole row at a time', () => {
  const size = fc.integer({ min: 1, max: 6 })
  const range = (length) => [...Array(length).keys()]

  check(size, size, size, (heads, half, columns) => {
    const rows = heads * 2 * half
    const row = (index) => range(columns).map((column) => index * columns + column)
    const order = range(heads).flatMap((head) =>
      range(half).flatMap((i) => [i, i + half].map((at) => at + head * 2 * half)),
    )
    expect([...interleaveHeads(Float32Array.from(range(rows * columns)), rows, heads)]).toEqual(order.flatMap(row))
  })
})
