import fc from 'fast-check'
import { expect, test } from 'vitest'
import { passesCheck } from '../../src/main/tools/bills/reference.ts'
import { bills } from '../../src/main/tools/bills/tool.ts'
import { reminderOffer } from '../../src/main/tools/reminders/offer.ts'
import { toolBench } from '../support/tools.ts'

const unpaid = { currency: 'GBP', reference: null, markedPaidOn: null }
const BOOK = [
  { ...unpaid, payee: 'Electricity', amount: 8470, due: '2027-03-26' },
  { ...unpaid, payee: 'Car insurance', amount: 30_000, due: '2027-04-02' },
  { ...unpaid, payee: 'House insurance', amount: 20_000, due: '2027-03-05' },
  { ...unpaid, payee: 'Water', amount: 4000, due: '2027-03-08', markedPaidOn: '2027-03-02' },
]
const withBook = () => toolBench(bills, { things: { bills: BOOK } })

test.each([
  ['en', 'gas bill £84.70 due on the 20th', { payee: 'Gas', amount: 8470, due: '2027-03-20' }],
  ['en', 'An invoice from Hedley Roofing came today, £340, 14 days', { payee: 'Hedley Roofing', due: '2027-03-24' }],
  ['en', 'OIL 480 DUE 2 APRIL REF AB1234', { payee: 'Oil', amount: 48_000, reference: 'AB1234' }],
  ['sv', 'elräkning 1 250,50 kr senast 28 mars', { payee: 'Elräkning', amount: 125_050, currency: 'SEK' }],
  ['sv', 'Telia 399 den sista, OCR 1234 5674', { amount: 39_900, due: '2027-03-31', reference: '1234 5674' }],
])('%s: "%s" is written down after her yes', async (language, text, expected) => {
  const bench = toolBench(bills, { language })
  await bench.request(text)
  expect(bench.stored('bills')).toEqual([])
  await bench.confirm()
  expect(bench.stored('bills')).toMatchObject([{ ...expected, markedPaidOn: null }])
})

test('asked to pay, Linden says once that it cannot, asks for what is missing and offers a reminder', async () => {
  const bench = toolBench(bills)
  expect((await bench.request('pay my gas bill', 'outside')).ask.text).toMatch(/^I cannot pay.*Gas: how much/)
  expect(await bench.reply('remind me to ring Joan at 4', true)).toBeNull()
  expect((await bench.reply('84 pounds')).ask.text).toBe('Gas: when is it due?')
  await bench.reply('26')
  expect((await bench.reply('no, it is £86')).proposal.details).toEqual(['Gas, £86, due Friday 26 March. Not paid yet'])
  expect((await bench.confirm()).receipt.offer).toEqual(
    reminderOffer('pay the bill: Gas, £86, due Friday 26 March', '2027-03-23T10:00'),
  )
})

test('a bill can be saved without the details that she does not know', async () => {
  const bench = toolBench(bills)
  await bench.request('new bill')
  const { choices } = (await bench.reply('it is from the log man')).ask
  await bench.reply(choices[0])
  expect((await bench.reply(choices[0])).proposal.details).toEqual(['Log man. Not paid yet'])
})

test('a date that has just passed is not quietly put in next year', async () => {
  const bench = toolBench(bills)
  const { choices } = (await bench.request('gas £50 due 5 March')).ask
  expect((await bench.reply(choices[1])).call.input.due).toBe('2027-03-05')
})

test('a mistyped OCR number is asked for again', async () => {
  const bench = toolBench(bills, { language: 'sv' })
  expect((await bench.request('Telia 399 kr 28 mars ocr 12345675')).ask.about).toBe('reference')
  expect((await bench.reply('12345674')).proposal.details).toContain('Referens: 12345674')
})

test('exactly one check digit fits any OCR number', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^\d{3,20}$/), (body) => {
      expect([...'0123456789'].filter((digit) => passesCheck(body + digit))).toHaveLength(1)
    }),
    { seed: 1 },
  )
})

test.each([
  ['Keep the old one', [8470]],
  ['Keep the new one', [8600]],
  ['Keep both', [8470, 8600]],
])('a duplicate shows both, and "%s" leaves %j', async (answer, amounts) => {
  const bench = toolBench(bills, { things: { bills: BOOK.slice(0, 1) } })
  expect((await bench.request('electric £86 due 26 March')).ask.text).toMatch(/£84.70.*\n.*£86/)
  if ((await bench.reply(answer)).proposal) await bench.confirm()
  expect(bench.stored('bills').map(({ amount }) => amount)).toEqual(amounts)
})

test.each([
  ['what do I owe', /House insurance.*\nElectricity.*\nCar insurance.*\nTotal: £584.70/],
  ['what is due this month', /31 March:\nHouse insurance.*\nElectricity.*\nTotal: £284.70/],
  ['I go away next week, what bills have I got', /Total: £584.70/],
  ['is anything overdue', /past the date:\nHouse insurance[^\n]*$/],
  ['did I pay the water', /You marked this paid on Tuesday 2 March.\nI cannot see your bank/],
  ['have I paid the leccy', /Not paid yet.\nI cannot see your bank/],
  ['did I pay the vet', /no such bill.*\nI cannot see your bank/],
])('"%s" is answered from the record', async (text, shown) => {
  expect((await withBook().request(text, 'read')).receipt.text).toMatch(shown)
})

test.each([
  ['I paid the electric yesterday', 0, { markedPaidOn: '2027-03-10' }],
  ['the water is not paid after all', 3, { markedPaidOn: null }],
  ['the electric is 91.50 not 84.70', 0, { amount: 9150 }],
  ['car insurance is due on the 12th not the 2nd', 1, { due: '2027-03-12' }],
])('"%s" changes that and nothing else', async (text, index, changes) => {
  const bench = withBook()
  await bench.request(text, 'change')
  await bench.confirm()
  expect(bench.stored('bills')).toMatchObject(BOOK.with(index, { ...BOOK[index], ...changes }))
})

test('she is asked which bill to remove when two fit', async () => {
  const bench = withBook()
  expect((await bench.request('delete the insurance', 'remove')).ask.choices).toHaveLength(2)
  await bench.reply('the house one')
  await bench.confirm()
  expect(bench.stored('bills').map(({ payee }) => payee)).toEqual(['Electricity', 'Car insurance', 'Water'])
})

test('"I have paid it" is about the bill just shown', async () => {
  const bench = withBook()
  await bench.request('when is the electric due', 'read')
  expect((await bench.follow('I have paid it')).proposal.details[0]).toContain('Electricity')
})
