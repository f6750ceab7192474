import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readAmount, withDigits } from '../../src/main/understanding/numbers.ts'
import { moneyInWords } from '../../src/shared/money.ts'

test.each([
  ['en', 'two hundred and eighty-eight', '288'],
  ['en', 'a hundred and a dog', '100 and a dog'],
  ['en', 'two and three quarters', '2.75'],
  ['en', '1½ cups', '1.5 cups'],
  ['en', '£1,365.50', '£1365.50'],
  ['en', 'sixty pounds a quarter', '60 pounds a quarter'],
  ['en', 'someone often', 'someone often'],
  ['sv', 'en räkning på tvåtusen etthundra', 'en räkning på 2100'],
  ['sv', '1 250,50 kr', '1250.50 kr'],
  ['sv', '22 och en halv tum', '22.5 tum'],
  ['sv', 'den tjugofemte', 'den tjugofemte'],
])('%s: "%s" is read as "%s"', (language, text, digits) => {
  expect(withDigits(text, language)).toBe(digits)
})

test.each([
  ['en', 'thirteen pound sixty-two', 1362],
  ['en', '87p', 87],
  ['en', '31.50 not 35', 3150],
  ['en', 'either 30 or 40', undefined],
  ['sv', 'tolvhundra nej trettonhundra femtio', 135_000],
  ['sv', '760:-', 76_000],
])('%s: the amount in "%s" is %s', (language, text, amount) => {
  expect(readAmount(text, { language, country: null })?.amount).toBe(amount)
})

test('any amount that she is shown can be typed back', () => {
  const currencies = fc.constantFrom('GBP', 'SEK', 'USD', 'EUR')
  fc.assert(
    fc.property(fc.nat(99_999_999), currencies, fc.constantFrom('en', 'sv'), (amount, currency, language) => {
      const shown = moneyInWords(amount, currency, language)
      expect(readAmount(shown, { language, country: null })).toMatchObject({ amount, currency })
    }),
    { seed: 1 },
  )
})
