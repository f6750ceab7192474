import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readConversations } from '../../models/fit/examples.ts'
import { thresholdsFor } from '../../src/main/beats/thresholds.ts'
import { analyse } from '../../src/main/conversation/files/analysis.ts'
import { embedder } from '../support/app.ts'

const conversations = readConversations('bench/held-out')
const startsIn = async (messages, sensitivity = 'normal') =>
  (await analyse(messages, { embedder, language: 'en', sensitivity })).map(({ startIndex }) => startIndex)

test('most true starts are found in conversations that were not fitted on, and sensitivity moves the count', async () => {
  const counts = { low: 0, normal: 0, high: 0 }
  let hits = 0
  const sample = conversations.filter((_, index) => index % 3 === 0)
  for (const { messages, boundaries } of sample) {
    for (const sensitivity of Object.keys(counts)) {
      const found = (await startsIn(messages, sensitivity)).slice(1)
      counts[sensitivity] += found.length
      if (sensitivity === 'normal') hits += found.filter((start) => boundaries.includes(start)).length
    }
  }
  expect((2 * hits) / (counts.normal + sample.flatMap(({ boundaries }) => boundaries).length)).toBeGreaterThan(0.84)
  expect(counts.low).toBeLessThan(counts.high)
})

test('the beats of any transcript partition it, and later messages change only its last two', async () => {
  const texts = conversations[0].messages.map(({ content }) => content)
  const message = fc.record({
    role: fc.constantFrom('user', 'assistant'),
    content: fc.oneof(fc.constantFrom(...texts), fc.string()),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(message, { maxLength: 16 }), fc.nat(16), async (messages, cut) => {
      const beats = await analyse(messages, { embedder, language: 'en', sensitivity: 'high' })
      const covered = beats.flatMap(({ startIndex, endIndex }) => [...messages.keys()].slice(startIndex, endIndex + 1))
      expect(covered).toEqual([...messages.keys()])

      const settled = (starts) => starts.filter((start) => start < Math.min(cut, messages.length) - 1)
      expect(settled(await startsIn(messages.slice(0, cut), 'high'))).toEqual(
        settled(beats.map(({ startIndex }) => startIndex)),
      )
    }),
    { seed: 7, numRuns: 30 },
  )
})

test('cards come sooner in a long conversation, and later for someone who opens them', () => {
  const regular = (...situation) => thresholdsFor(...situation).messagesForCard.regular
  expect([regular(20, false), regular(200, false), regular(20, true)]).toEqual([10, 8, 15])
})
