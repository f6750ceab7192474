import fc from 'fast-check'
import { expect, test } from 'vitest'
import { separatorsOf } from '../../src/main/beats/separators.ts'

const shapes = fc.array(
  fc.record({
    category: fc.constantFrom('regular', 'function', 'meta'),
    beatStatus: fc.constantFrom('complete', 'incomplete', 'tentative'),
    length: fc.integer({ min: 1, max: 6 }),
  }),
)

test('each task and help beat lies between a start and an end, and only a last one left hanging lacks its end', () => {
  fc.assert(
    fc.property(shapes, (list) => {
      let count = 0
      const beats = list.map(({ length, ...beat }) => ({ ...beat, startIndex: count, endIndex: (count += length) - 1 }))
      const separators = separatorsOf(beats, count)

      let open = null
      const inside = []
      for (let position = 0; position <= count; position++) {
        for (const { edge, beat } of separators.filter((separator) => separator.position === position)) {
          expect(open).toBe(edge === 'start' ? null : beat)
          open = edge === 'start' ? beat : null
        }
        if (position < count) inside.push(open?.category ?? 'regular')
      }
      expect(inside).toEqual(list.flatMap(({ category, length }) => Array(length).fill(category)))
      const last = beats.at(-1)
      expect(open).toBe(last && last.category !== 'regular' && last.beatStatus === 'incomplete' ? last : null)
    }),
    { seed: 4 },
  )
})
