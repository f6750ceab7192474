import { expect, test } from 'vitest'
import { spokenWords } from '../../../src/main/inference/speech/spoken-words.ts'

test.each([
  [' [BLANK_AUDIO]', ''],
  [' (door closes).', ''],
  [' ♪♪', ''],
  [' >> Good morning. *coughs* How are you?', 'Good morning. How are you?'],
  [' Remind me to...', 'Remind me to'],
  [' Her number is 0 0 0 0 4.', 'Her number is 0 0 0 0 4.'],
])('"%s" reaches the box as "%s"', (written, shown) => {
  expect(spokenWords(written, { wasCutOff: false })).toBe(shown)
})

test('a phrase that the model went round and round on is written once', () => {
  expect(spokenWords(' Jag ska gå och gå och gå och gå och gå o', { wasCutOff: true })).toBe('Jag ska gå och')
})
