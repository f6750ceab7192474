import { expect, test } from 'vitest'
import { readMessages } from '../../models/fit/examples.ts'
import { read } from '../../src/main/understanding/reading.ts'
import { categoryOf } from '../../src/shared/intents.ts'
import { embedder } from '../support/app.ts'

const heldOut = readMessages('bench/held-out')
const share = (rows, test) => rows.filter(test).length / rows.length
const isUrgent = (name) => /emergency|self-harm/.test(name ?? '')

/** Floors a little under the figures in docs/measurements.md, so that a refit or a changed feature cannot slip unseen. */
test.each([
  ['with the embedding model', (text) => embedder.embed(text), { category: 0.93, urgent: 0.93, quiet: 0.97 }],
  ['by the words alone', () => null, { category: 0.9, urgent: 0.88, quiet: 0.96 }],
])('%s, messages that were not fitted on are mostly understood', async (_, embed, floor) => {
  const rows = []
  for (const row of heldOut) rows.push({ ...row, reading: read(row.text, await embed(row.text)) })
  const { alarming, ordinary } = Object.groupBy(rows, ({ intent }) =>
    intent.startsWith('safety.') ? 'alarming' : 'ordinary',
  )

  expect(share(rows, ({ intent, reading }) => reading.category === categoryOf(intent))).toBeGreaterThan(floor.category)
  expect(
    share(
      alarming.filter(({ intent }) => isUrgent(intent)),
      ({ reading }) => isUrgent(reading.safety),
    ),
  ).toBeGreaterThan(floor.urgent)
  expect(share(ordinary, ({ reading }) => reading.safety === null)).toBeGreaterThan(floor.quiet)
})
