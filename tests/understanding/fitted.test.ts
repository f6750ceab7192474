import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { INTENTS } from '../../src/shared/intents.ts'

// A network's outputs go by position, so one more tool would turn an emergency into something else.
test('the network was fitted on today’s intents, in their order (if not, run `npm run fit`)', () => {
  expect(readFileSync('models/fitted/intents.txt', 'utf8').split('\n')).toEqual(INTENTS)
})
