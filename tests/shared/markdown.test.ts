import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksOf, plainWords } from '../../src/shared/markdown.ts'

test.each([
  ['## Tea\nUse **fresh** water and _warm_ the `pot`.', 'Tea\nUse fresh water and warm the pot.'],
  ['1. Boil\n3. Pour\n   - slowly', '1. Boil\n3. Pour\nslowly'],
  ['See [the recipe](https://example.com) ![a cake](cake.png)', 'See the recipe a cake'],
  ['<script>_x_</script> &amp; **<b>**', '<script>x</script> &amp; <b>'],
  ['2*3*4 is 24, 2 * 3 is 6, and my_file_name is -5', '2*3*4 is 24, 2 * 3 is 6, and my_file_name is -5'],
  ['[note]: keep', '[note]: keep'],
])('%j is read as %j', (markdown, words) => expect(plainWords(markdown)).toBe(words))

test('a line does not turn bold as the list below it begins', () => {
  expect(blocksOf('You _will_ need\n-')[0].spans.some(({ isBold }) => isBold)).toBe(false)
})

test.each(['- ', '> ', '*', '*a ', '[', '1. ', '**a _b '])('a heap of %j loses no words', (mark) => {
  expect(plainWords(`${mark.repeat(7000 / mark.length)}end`)).toContain('end')
})

test('whatever marks stand between them, every word is shown, in order', () => {
  const marks = fc.constantFrom(
    ' ',
    '\n',
    '\n\n',
    '**',
    '*',
    '_',
    '`',
    '\n- ',
    '\n1. ',
    '\n# ',
    '\n> ',
    '\n    ',
    '\n---\n',
    '<',
  )
  fc.assert(
    fc.property(fc.array(marks, { maxLength: 20 }), (between) => {
      const words = between.map((_, index) => `w${index}w`)
      const shown = plainWords(between.map((mark, index) => mark + words[index]).join(''))
      expect(shown.match(/w\d+w/g) ?? []).toEqual(words)
    }),
    { seed: 1, numRuns: 500 },
  )
})
