import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_STRETCH_SECONDS, SAMPLE_RATE } from '../../src/shared/dictation-view.ts'
import { createStretches, FRAME_SAMPLES } from '../../src/shared/stretches.ts'

const VOICE = 0.125
const frames = (seconds, loudness) => Array(Math.round((seconds * SAMPLE_RATE) / FRAME_SAMPLES)).fill(loudness)
/** Syllables, with the brief dips between them. */
const talk = (seconds, room = 0) => frames(seconds, VOICE).map((voice, index) => (index % 8 > 5 ? room : voice))

function split(levels) {
  const found = []
  const stretches = createStretches((samples) => found.push(samples))
  for (const level of levels) stretches.add(new Float32Array(FRAME_SAMPLES).fill(level))
  const beforeDone = found.length
  stretches.finish()
  return { found, beforeDone }
}

test('whatever she says is passed on once, in stretches that Whisper can take, however she pauses', () => {
  const turn = fc.tuple(fc.integer({ min: 1, max: 45 }), fc.integer({ min: 0, max: 40 }))
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 4 }), fc.constantFrom(0, 0.001, 0.02), (turns, room) => {
      const levels = turns.flatMap(([said, paused]) => [...talk(said, room), ...frames(paused, room)])
      const { found } = split(levels)
      const passedOn = found.reduce((sum, stretch) => sum + stretch.filter((sample) => sample === VOICE).length, 0)
      expect(passedOn / FRAME_SAMPLES).toBe(levels.filter((level) => level === VOICE).length)
      expect(found.filter(({ length }) => length > MAX_STRETCH_SECONDS * SAMPLE_RATE)).toEqual([])
    }),
    { seed: 8, numRuns: 15 },
  )
})

test('what she said before a long pause is written down while she thinks, without the pause', () => {
  const { found, beforeDone } = split([...frames(4, 0), ...talk(2), ...frames(6, 0), ...talk(2)])
  expect([beforeDone, found.length]).toEqual([1, 2])
  expect(Math.max(...found.map(({ length }) => length / SAMPLE_RATE))).toBeLessThan(2.7)
})

test('silence, a steady hum and a click of the mouse give nothing to write down', () => {
  for (const levels of [frames(40, 0), frames(40, 0.05), [...frames(1, 0), 0.5, 0.2, ...frames(2, 0)]]) {
    expect(split(levels).found).toEqual([])
  }
})
