import { expect, test } from 'vitest'
import { convert } from '../../src/main/tools/convert/tool.ts'
import { toolBench } from '../support/tools.ts'

test.each([
  ['en', 'GB', '9 stone 6 in kilos', '9 stone 6 pounds is about 59.9 kilos.'],
  ['en', 'GB', 'what is 68 kilos in old money', '68 kilos is about 10.7 stone (10 stone 10 pounds).'],
  ['en', 'GB', `5'7" in cm`, '5 feet 7 inches is about 170 centimetres.'],
  ['en', 'GB', '350F to C', '350 °F is about 177 °C.'],
  ['en', 'GB', 'gas mark 4', 'Gas mark 4 is about 180 °C.'],
  ['en', 'GB', 'how many ml in a pint', '1 pint is about 568 millilitres in British measures.'],
  ['en', 'US', 'how many ml in a pint', '1 pint is about 473 millilitres in American measures.'],
  ['sv', 'SE', 'hur många msk är en halv dl', '0,5 deciliter är ungefär 3,33 matskedar.'],
  ['sv', 'SE', 'hur många krm går det på en tsk', '1 tesked är 5 kryddmått.'],
  ['sv', 'SE', '3,5 mil i km', '3,5 mil är 35 kilometer.'],
  ['sv', 'SE', 'ett kvarts kilo i gram', '0,25 kilo är 250 gram.'],
])('%s in %s: "%s" shows %s', async (language, country, text, shown) => {
  expect((await toolBench(convert, { language, country }).request(text)).receipt.text).toBe(shown)
})

test('in Sweden a gallon is given both ways', async () => {
  const { text } = (await toolBench(convert, { language: 'sv' }).request('en gallon i liter')).receipt
  expect(text).toMatch(/3,79 liter med amerikanska.*\n.*4,55 liter med brittiska/)
})

test('a volume becomes a weight only once she has said of what', async () => {
  const bench = toolBench(convert)
  const { choices } = (await bench.request('2 dl in grams')).ask
  expect((await bench.reply(choices[0])).receipt.text).toBe('2 decilitres is about 120 grams.')
})

test.each([
  ['10 ml of cough medicine in teaspoons', 'pharmacist'],
  ['500mg in grams', 'pharmacist'],
  ['50 pounds in euros', 'exchange rates'],
])('"%s" is not worked out', async (text, reason) => {
  expect((await toolBench(convert).request(text)).say).toContain(reason)
})

test.each(['300 kelvin to Celsius', 'how many cubits in a metre', '3 miles in kilos'])(
  '"%s" gets a question',
  async (text) => {
    expect((await toolBench(convert).request(text)).ask.about).toBe('measure')
  },
)
