import { expect, test } from 'vitest'
import { sayable } from '../../src/renderer/voice/sayable.ts'

test('a voice gets the words of Markdown, and none of its marks', () => {
  const text =
    '## Scones 🍰\n\n1. **Rub** in the _butter_.\n* Add `milk`, *slowly*.\n---\nSee [the book](https://example.org)'
  expect(sayable(text)).toEqual(['Scones', '1. Rub in the butter.', 'Add milk, slowly.', 'See the book'])
})

test.each(['3 * 4 = 12', '3*4', '-5 degrees', 'Write to anna_berg@example.org'])(
  '"%s" is said as it stands',
  (text) => {
    expect(sayable(text)).toEqual([text])
  },
)
