import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { digitsOf, readPhone } from '../../src/main/tools/contacts/phone.ts'
import { contacts } from '../../src/main/tools/contacts/tool.ts'
import { toolBench } from '../support/tools.ts'

const person = (name, relation, phone, more = {}) => ({ name, relation, phone, email: null, address: null, ...more })
const books = {
  en: [
    person('Karin Lund', 'daughter', '07700 900111', { email: 'karin@example.org' }),
    person('Karin Berg', 'neighbour', '07700 900222'),
    person('Mrs Snow', 'home help', '07700 900333', { address: '4 Mill Lane, LS1 4AB' }),
    person('Dr Patel', null, '01632 960444'),
    person('Brenda', null, '01632 960555'),
  ],
  sv: [
    person('Karin', 'dotter', '070-174 06 11'),
    person('Bo', null, '070-174 06 22'),
    person('Vårdcentralen', null, '08-465 004 20'),
  ],
}
const withBook = (language = 'en') => toolBench(contacts, { language, things: { contacts: books[language] } })

describe('adding', () => {
  test.each([
    ['en', "my daughter Anna's number is 07700 900123", person('Anna', 'daughter', '07700 900123')],
    ['en', 'PLUMBER IS DAVE 07700 900321 KEEP THAT', person('Dave', 'plumber', '07700 900321')],
    ['en', 'save mick oh seven seven double oh nine hundred five forty two', person('Mick', null, '07700900542')],
    ['en', 'Add Joyce, 8 Mill Lane, to my address book.', person('Joyce', null, null, { address: '8 Mill Lane' })],
    ['en', 'heres our Wendys email w@example.com', person('Wendy', null, null, { email: 'w@example.com' })],
    ['en', "Keep this for Sadie's daughter, 07700 900843.", person('Sadie’s daughter', null, '07700 900843')],
    ['sv', 'Spara Ingrids nummer 0701740612', person('Ingrid', null, '070-174 06 12')],
    ['sv', 'Spara Lars nummer 0701740612', person('Lars', null, '070-174 06 12')],
    [
      'sv',
      'hon heter samira och har noll sjuttio etthundrasjuttiofyra noll sex tolv',
      person('Samira', null, '070-174 06 12'),
    ],
  ])('%s: "%s" is saved after her yes', async (language, text, expected) => {
    const bench = toolBench(contacts, { language })
    await bench.request(text)
    expect(bench.stored('contacts')).toEqual([])
    await bench.confirm()
    expect(bench.stored('contacts')).toMatchObject([expected])
  })

  test('she is asked for the name and the number, and can correct either', async () => {
    const bench = toolBench(contacts)
    await bench.request('new contact')
    expect((await bench.reply('my son Peter')).ask.text).toBe('What phone number shall I save for Peter?')
    expect(await bench.reply('What a lovely day')).toBeNull()
    expect(await bench.reply("save Bob's number 01632 960114", true)).toBeNull()
    await bench.reply('07700 900123')
    await bench.reply('no it ends in 24')
    expect((await bench.reply('it should be Petter')).proposal.details).toEqual([
      'Petter (son)',
      'Phone number: 07700 900124',
    ])
  })

  test('a second Brenda does not overwrite the first', async () => {
    const bench = withBook()
    expect((await bench.request('save Brenda 01632 960999')).ask.choices).toEqual(['Brenda', 'Someone else'])
    expect((await bench.reply('Someone else')).call.action).toBe('contacts.add')
  })
})

describe('looking up', () => {
  test.each([
    ['en', "what's my daughter's number", '07700 900111'],
    ['en', "doctor's phone no", '01632 960444'],
    ['en', 'brendas number', '01632 960555'],
    ['en', 'number for Brendda', '01632 960555'],
    ['en', 'whose number is 07700900333', 'Mrs Snow'],
    ['en', 'show my contacts', 'Karin Berg'],
    ['sv', 'vad är dotterns nummer', '070-174 06 11'],
    ['sv', 'Bos nummer?', '070-174 06 22'],
    ['sv', 'numret till vårdcentralen', '08-465 004 20'],
  ])('%s: "%s" shows %s', async (language, text, shown) => {
    expect((await withBook(language).request(text, 'read')).receipt.text).toContain(shown)
  })

  test.each([
    "Mrs Llewellyn's number",
    "my granddaughter's number",
    "my daughter in law's number",
    "Dr Green's number",
  ])('"%s" gives nobody else’s number', async (text) =>
    expect((await withBook().request(text, 'read')).say).toMatch(/^I have nothing saved/),
  )

  test('asked to ring Karin, it says that it cannot, asks which, and gives the number', async () => {
    const bench = withBook()
    const { ask } = await bench.request('ring Karin', 'outside')
    expect(ask.text).toMatch(/^I can’t make calls/)
    expect((await bench.reply(ask.choices[1])).receipt.text).toContain('07700 900222')
    expect((await bench.follow('and her address?')).preface).toBe('I have no address for Karin Berg.')
  })
})

describe('changing and removing', () => {
  test.each([
    [
      'en',
      'Brenda has a new number 07700 900555',
      ['Old phone number: 01632 960555', 'New phone number: 07700 900555'],
    ],
    ['en', 'change Brenda from 01632 960555 to 01632 960777', ['New phone number: 01632 960777']],
    ['en', "Brenda's number ends 58, not 55", ['New phone number: 01632 960558']],
    ['en', 'Mrs Snow is now Mrs Cole', ['New name: Mrs Cole']],
    ['en', "Mrs Snow's postcode is LS2 9ZZ", ['New address: 4 Mill Lane, LS2 9ZZ']],
    ['sv', 'Karin har bytt efternamn till Ahmed.', ['Namn nu: Karin Ahmed']],
    ['sv', 'ändra Bos adress till Parkgatan 3', ['Adress nu: Parkgatan 3']],
  ])('%s: "%s" shows old and new', async (language, text, lines) => {
    expect((await withBook(language).request(text, 'change')).proposal.details).toEqual(expect.arrayContaining(lines))
  })

  test('a change with no details asks for them', async () => {
    const bench = withBook()
    const { ask } = await bench.request('update Brenda', 'change')
    await bench.reply(ask.choices[1])
    await bench.reply('Rose Cottage, Settle')
    await bench.confirm()
    expect(bench.stored('contacts').at(-1).address).toBe('Rose Cottage, Settle')
  })

  test.each([
    ['take Brenda out of my numbers', 4],
    ['remove Brenda and Mrs Snow', 3],
    ["remove my daughter's email", 5],
  ])('"%s" leaves %i contacts', async (text, left) => {
    const bench = withBook()
    await bench.request(text, 'remove')
    await bench.confirm()
    expect(bench.stored('contacts')).toHaveLength(left)
  })
})

describe('phone numbers', () => {
  const setting = { language: 'en', country: 'GB' }

  test.each(['on 2027-03-10', 'at 14 Larch Close', 'oh seven seven double oh nine four five no five four two'])(
    '"%s" has none',
    (text) => expect(readPhone(text, setting)).toBeNull(),
  )

  test('grouping never alters a digit', () => {
    const places = fc.constantFrom('GB', 'SE', 'US', null)
    const property = fc.property(fc.stringMatching(/^\+?\d{6,15}$/), places, (number, country) => {
      expect(digitsOf(readPhone(`ring ${number} today`, { ...setting, country }).phone)).toBe(digitsOf(number))
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })
})
