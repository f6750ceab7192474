import fc from 'fast-check'
import { expect, test } from 'vitest'
import { calculate } from '../../src/main/tools/calculate/tool.ts'
import { toolBench } from '../support/tools.ts'

test.each([
  ['en', 'what is seventeen times twelve', '17 × 12 = 204'],
  ['en', '(2+3)*4', '(2 + 3) × 4 = 20'],
  ['en', '0.1 + 0.2', '0.1 + 0.2 = 0.3'],
  ['en', '15 per cent of 80', '15% × 80 = 12'],
  ['en', '80 plus 20%', '80 + 20% × 80 = 96'],
  ['en', 'a third off 45', '45 − 45 ÷ 3 = 30'],
  ['en', 'split £100 three ways', '100 ÷ 3 is about 33.33'],
  ['en', 'change from a twenty for £13.85', '20 − 13.85 = 6.15'],
  ['en', 'twelve pounds fifty a week for a year', '12.50 × 52 = 650'],
  ['en', 'add up 4.50, 2.75 and 45p', '4.50 + 2.75 + 0.45 = 7.70'],
  ['en', '£3 on a card, £8 on stamps and £2 on a paper, what is that altogether', '3 + 8 + 2 = 13'],
  ['en', '5 divided by 0', '5 ÷ 0 has no answer that I can give.'],
  ['sv', '1 250 minus 24,90', '1250 − 24,90 = 1225,10'],
  ['sv', 'trettio procent rabatt på 700', '700 − 30% × 700 = 490'],
  ['sv', 'dra 275 från 1000', '1000 − 275 = 725'],
  ['en', 'what do 6 stamps cost if one is 85p', '6 × 0.85 = 5.10'],
  ['sv', 'vi är fyra som ska dela på 860 kr', '860 ÷ 4 = 215'],
  ['sv', 'hälften av 735', '735 ÷ 2 = 367,5'],
])('%s: "%s" shows %s', async (language, text, shown) => {
  expect((await toolBench(calculate, { language }).request(text)).receipt.text).toBe(shown)
})

test.each([
  'Raffle took 214 and prizes were 65',
  '£3,850 less a tenth',
  '410 pints a day six days a week for a year',
  'the coat was £40 with £5 off, what is the total',
  '2 ^ 8',
  'can you do a sum for me',
])('"%s" gets a question and no guess', async (text) => {
  const bench = toolBench(calculate)
  expect((await bench.request(text)).ask.about).toBe('sum')
  expect(await bench.reply('what a lovely day')).toBeNull()
  expect((await bench.reply('214 minus 65')).receipt.text).toBe('214 − 65 = 149')
})

test('a spoken sum that can be taken two ways shows both, and she can carry on from the answer', async () => {
  const bench = toolBench(calculate)
  const { choices } = (await bench.request('45 plus 30 divided by 3')).ask
  expect(choices).toEqual(['(45 + 30) ÷ 3', '45 + (30 ÷ 3)'])
  expect((await bench.reply(choices[0])).receipt.text).toBe('(45 + 30) ÷ 3 = 25')
  expect((await bench.follow('and times 4')).receipt.text).toBe('25 × 4 = 100')
})

test('a written sum follows the rules of arithmetic', async () => {
  const bench = toolBench(calculate)
  const number = fc.integer({ min: 1, max: 90 })
  await fc.assert(
    fc.asyncProperty(number, number, number, async (a, b, c) => {
      const { text } = (await bench.request(`${a}-${b}*${c}`)).receipt
      expect(text).toBe(`${a} − ${b} × ${c} = ${a - b * c}`)
    }),
    { seed: 1 },
  )
})
