import fc from 'fast-check'
import { expect, test } from 'vitest'
import { languageOf } from '../../src/main/language/cues.ts'
import { sentencesOf } from '../../src/main/language/text.ts'

test('sentences part at their ends, and not after a title or a step’s number', () => {
  expect(sentencesOf('Ask Dr. Patel. Then:\n1. Boil 1.5 litres. Done?')).toEqual([
    'Ask Dr. Patel. ',
    'Then:\n',
    '1. Boil 1.5 litres. ',
    'Done?',
  ])
})

test('parting a text into sentences loses nothing', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'Ö', '1', '.', '?', ' ', '\n', '🌹') })
  fc.assert(
    fc.property(text, (value) => sentencesOf(value).join('') === value),
    { seed: 6 },
  )
})

test.each([
  ['vad ska jag laga till middag', 'en', 'sv'],
  ['what is the Swedish for smörgås', 'sv', 'en'],
  ['tack', 'en', 'sv'],
  ['Karin', 'sv', 'sv'],
  ['a man in a van', 'en', 'en'],
])('"%s" on a screen in %s is in %s', (text, screen, language) => {
  expect(languageOf(text, screen)).toBe(language)
})
